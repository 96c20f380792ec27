package org.roadsight.data.writing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Side;

/**
 * What writers are shown: a frame or a triple, with the labels that it had then.
 *
 * @param frames the IDs of its frames, in order
 * @param title what people call it: its files
 * @param basis a hash of its pixels and labels; under another, what was written about it is stale
 * @param risks for a triple, its risk analysis by rule
 */
public record Subject(
    DatasetFrame shown, List<String> frames, String title, String basis, @Nullable Sample risks) {
  public Side side() {
    return shown.side();
  }

  /** The same whenever the same is asked of the same pixels and labels. */
  public String key() {
    String all = String.join("\n", shown.id(), basis, risks == null ? "" : risks.subject());
    return Hashing.sha256().hashString(all, UTF_8).toString().substring(0, 32);
  }
}
