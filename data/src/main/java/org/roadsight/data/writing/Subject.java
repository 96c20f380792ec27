package org.roadsight.data.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;

/**
 * What writers are shown: a frame or a triple, with the labels that it had then.
 *
 * @param frames the IDs of its frames, in order
 * @param title what people call it: its files
 * @param basis a hash of its labels; under another, or with other pixels, what was written about it
 *     is stale
 * @param risks for a triple, its risk analysis by rule
 */
public record Subject(
    DatasetFrame shown, List<String> frames, String title, String basis, @Nullable Sample risks) {
  public Side side() {
    return shown.side();
  }

  /** The same whenever the same is asked of the same pixels and labels. */
  public String key() {
    return Hashing.sha256()
        .hashString(topic() + "\n" + shown.pixels(), UTF_8)
        .toString()
        .substring(0, 32);
  }

  /** What is asked of which frames and labels. It outlasts new masks. */
  public String topic() {
    return String.join("\n", shown.id(), basis, risks == null ? "" : risks.subject());
  }

  /** With new masks, given the new pixel hashes by the old. */
  public Subject masked(Map<String, String> hashes) {
    var revised =
        new DatasetFrame(
            shown.id(),
            shown.pixelHashes().stream().map(it -> hashes.getOrDefault(it, it)).toList(),
            shown.names(),
            shown.source(),
            shown.camera(),
            shown.time(),
            shown.side());
    return new Subject(revised, frames, title, basis, risks);
  }
}
