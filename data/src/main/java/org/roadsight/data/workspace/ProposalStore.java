package org.roadsight.data.workspace;

import static java.util.stream.Collectors.toMap;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;

/** The latest proposal for each frame. Nothing here can touch a trusted label. */
public final class ProposalStore {
  private final Jdbi jdbi;

  ProposalStore(Jdbi jdbi) {
    this.jdbi = jdbi;
  }

  /** By frame ID, without those made for pixels that their frame no longer has. */
  public Map<String, Proposal> all() {
    return read("");
  }

  /** The same, for some frames. */
  public Map<String, Proposal> of(Collection<String> frameIds) {
    return read("WHERE id" + StoredJson.AMONG, StoredJson.write(frameIds));
  }

  private Map<String, Proposal> read(String condition, Object... arguments) {
    String query =
        """
      SELECT id, body FROM proposal JOIN frame
      ON id = proposal.frame AND frame.pixel_hash = proposal.pixel_hash
      """;
    return jdbi.withHandle(
        handle ->
            handle
                .select(query + condition, arguments)
                .map(
                    (row, _) ->
                        Map.entry(
                            row.getString(1), StoredJson.read(row.getString(2), Proposal.class)))
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  /** Those of the scenes that a proposal adds to, as the detector would label them. */
  public List<Scene> scenes(List<Scene> trusted, Taxonomy taxonomy) {
    return scenes(trusted, all(), taxonomy);
  }

  /** The same, by these proposals. */
  public static List<Scene> scenes(
      List<Scene> trusted, Map<String, Proposal> proposals, Taxonomy taxonomy) {
    return trusted.stream()
        .flatMap(
            scene ->
                Stream.ofNullable(proposals.get(scene.frame().id()))
                    .map(proposal -> proposal.scene(scene, taxonomy)))
        .filter(scene -> !scene.labels().isEmpty())
        .toList();
  }

  /** Replaces the proposals of these frames. */
  public void put(Map<Frame, Proposal> proposals) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch =
              handle.prepareBatch("INSERT OR REPLACE INTO proposal VALUES (?, ?, ?)");
          proposals.forEach(
              (frame, it) -> batch.add(frame.id(), frame.pixelHash(), StoredJson.write(it)));
          batch.execute();
        });
  }

  /** Notes the boxes, by frame ID, that went out for review with a proposal's part in them. */
  public void addPrefills(Map<String, List<Label.Boxed>> prefills) {
    jdbi.useTransaction(
        handle -> {
          PreparedBatch batch = handle.prepareBatch("INSERT OR IGNORE INTO prefill VALUES (?, ?)");
          prefills.forEach((id, boxes) -> batch.add(id, StoredJson.write(boxes)));
          batch.execute();
        });
  }

  /** Every list of boxes that the frame has gone out with. */
  public List<List<Label.Boxed>> prefills(String frameId) {
    return jdbi.withHandle(
        handle ->
            handle
                .select("SELECT body FROM prefill WHERE frame = ?", frameId)
                .mapTo(String.class)
                .map(body -> List.of(StoredJson.read(body, Label.Boxed[].class)))
                .list());
  }

  public void remove(Collection<String> frameIds) {
    jdbi.useHandle(
        handle ->
            handle.execute(
                "DELETE FROM proposal WHERE frame" + StoredJson.AMONG, StoredJson.write(frameIds)));
  }
}
