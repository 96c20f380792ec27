package org.roadsight.jobs.importing;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Side;

/**
 * How to read a source.
 *
 * @param map from the set's class names to the taxonomy's, or to {@code ignore}
 * @param coverage of the classes that a set of boxes lists
 * @param camera finds the camera in a path, as its first group or else the whole match; null to
 *     infer cameras
 * @param split the side for every frame; null to keep a published split, or else split by camera
 * @param drawn whether the pictures are drawn or rendered, and not filmed
 */
public record ImportOptions(
    Map<String, String> map,
    List<PathTag> tags,
    Coverage coverage,
    @Nullable Pattern camera,
    @Nullable Side split,
    Redaction redaction,
    boolean drawn,
    FootageOptions footage) {
  public ImportOptions {
    map = Map.copyOf(map);
    tags = List.copyOf(tags);
  }

  public ImportOptions(
      Map<String, String> map,
      List<PathTag> tags,
      Coverage coverage,
      @Nullable Pattern camera,
      @Nullable Side split,
      Redaction redaction,
      boolean drawn) {
    this(map, tags, coverage, camera, split, redaction, drawn, FootageOptions.DEFAULT);
  }

  /** The defaults, but for what is masked. */
  public static ImportOptions of(Redaction redaction) {
    return new ImportOptions(Map.of(), List.of(), Coverage.COMPLETE, null, null, redaction, false);
  }

  public ImportOptions withMap(Map<String, String> newMap) {
    return new ImportOptions(newMap, tags, coverage, camera, split, redaction, drawn, footage);
  }

  /** With tags written as for {@link PathTag#parse}. */
  public ImportOptions withTags(List<String> newTags) {
    List<PathTag> parsed = newTags.stream().map(PathTag::parse).toList();
    return new ImportOptions(map, parsed, coverage, camera, split, redaction, drawn, footage);
  }

  public ImportOptions asDrawn() {
    return new ImportOptions(map, tags, coverage, camera, split, redaction, true, footage);
  }

  public ImportOptions withFootage(FootageOptions newFootage) {
    return new ImportOptions(map, tags, coverage, camera, split, redaction, drawn, newFootage);
  }
}
