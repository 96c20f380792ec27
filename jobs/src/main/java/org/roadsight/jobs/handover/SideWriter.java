package org.roadsight.jobs.handover;

import static java.util.stream.Gatherers.mapConcurrent;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.Size;
import org.roadsight.data.published.Row;
import org.roadsight.data.published.RowWriter;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.tuning.Dialogue;
import org.roadsight.jobs.recipes.LastStage;
import org.roadsight.vision.decoding.PictureFiles;
import tools.jackson.databind.SequenceWriter;

/**
 * Writes one side of a dataset for a tool. Each picture is written as the target model sees it, so
 * that no tool has a reason to resize or crop it away from its boxes.
 */
final class SideWriter implements RowWriter {
  private static final double JPEG_QUALITY = 0.95;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** Rows wait for each other, so that every core has pictures to resize. */
  private static final int ROWS_AT_ONCE = 16 * CORES;

  private final Path folder;
  private final Tool tool;
  private final Target target;
  private final LastStage stage;
  private final Cutoff cutoff;
  private final List<Row> waiting = new ArrayList<>();
  private final Map<String, Size> written = new HashMap<>();
  private final Map<String, SequenceWriter> files = new HashMap<>();

  SideWriter(Path folder, Tool tool, Target target, LastStage stage, Cutoff cutoff) {
    this.folder = folder;
    this.tool = tool;
    this.target = target;
    this.stage = stage;
    this.cutoff = cutoff;
  }

  @Override
  public void add(Row row) throws IOException {
    waiting.add(row);
    if (waiting.size() == ROWS_AT_ONCE) {
      flush();
    }
  }

  @Override
  public void close() throws IOException {
    try {
      flush();
    } finally {
      files.values().forEach(SequenceWriter::close);
    }
  }

  private void flush() throws IOException {
    List<Row> rows = List.copyOf(waiting);
    waiting.clear();
    Map<String, Path> missing = new HashMap<>();
    for (Row row : rows) {
      Streams.forEachPair(names(row).stream(), row.pictures().stream(), missing::put);
    }
    missing.keySet().removeIf(written::containsKey);
    try {
      missing.entrySet().stream()
          .gather(
              mapConcurrent(
                  2 * CORES, it -> Map.entry(it.getKey(), fit(it.getValue(), it.getKey()))))
          .forEach(it -> written.put(it.getKey(), it.getValue()));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    rows.forEach(this::write);
  }

  private void write(Row row) {
    List<String> pictures = names(row);
    Frame first = row.scenes().getFirst().frame();
    Coordinates boxes =
        target.kind().profile.on(new Size(first.width(), first.height()), stage.pixels());
    // A test question must not see the answers to others.
    boolean together = stage.training().conversations() && row.frame().side() == Side.TRAIN;
    SequenceWriter file =
        files.computeIfAbsent(
            tool.file(row.frame().side(), pictures.size()),
            name -> tool.open(folder.resolve(name)));
    for (List<Sample> rounds :
        Lists.partition(row.samples(), together ? row.samples().size() : 1)) {
      List<Dialogue.Turn> turns = new ArrayList<>();
      for (Sample sample : rounds) {
        String question = Dialogue.quoted(sample.question(boxes));
        turns.add(
            new Dialogue.Turn(
                Part.Speaker.USER,
                turns.isEmpty()
                    ? target.opening(
                        pictures.size(), row.frame().names(), tool.tag(target), question)
                    : question));
        turns.add(new Dialogue.Turn(Part.Speaker.ASSISTANT, Dialogue.quoted(sample.answer(boxes))));
      }
      cutoff.admit(pictures.stream().map(written::get).toList(), turns);
      file.write(tool.row(rounds.getFirst().id(), new Dialogue(pictures, turns)));
    }
  }

  /**
   * A picture's name is its frame's pixel hash, by which a recipe knows it again after resizing.
   */
  private static List<String> names(Row row) {
    return row.frame().pixelHashes().stream().map(hash -> "images/" + hash + ".jpg").toList();
  }

  private Size fit(Path stored, String name) {
    Picture fitted = target.kind().profile.fit(PictureFiles.read(stored), stage.pixels());
    Path file = folder.resolve(name);
    try {
      MoreFiles.createParentDirectories(file);
      Files.write(file, PictureFiles.jpeg(fitted, JPEG_QUALITY));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return fitted.size();
  }
}
