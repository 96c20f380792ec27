package org.roadsight.jobs.importing;

import com.google.common.collect.Sets;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.Target;

/**
 * What is masked before a picture is stored, and by which finders. A model is a file, a folder or a
 * hub name, or null for the default.
 */
public record Redaction(
    Set<Target> targets, @Nullable String faceModel, @Nullable String textModel) {
  public static final Redaction ALL = new Redaction(EnumSet.allOf(Target.class), null, null);

  /** Faces, number plates and text stay readable. A camera's zones to mask still count. */
  public static final Redaction NONE = new Redaction(Set.of(), null, null);

  public Redaction {
    targets = Sets.immutableEnumSet(targets);
  }

  /** Downloads the finders if need be, and fails with the ways out if one cannot be had. */
  public Gate open(Progress progress) {
    if (targets.contains(Target.PLATES) != targets.contains(Target.TEXT)) {
      progress.note(
          "One finder serves for plates and text, so both are masked. Text in a zone to keep stays"
              + " readable.");
    }
    return Gate.open(targets, faceModel, textModel, new Hub(System.getenv(), progress));
  }
}
