package org.roadsight.data.samples;

import java.util.List;
import java.util.Locale;

/** The five tasks of MITS, the three of LTD, those of the driving benchmarks, and captions. */
public enum Task {
  RECOGNITION,
  COUNTING,
  LOCALIZATION,
  BACKGROUND,
  REASONING,
  GROUNDING,
  CAMERA_ID,
  RISK,
  /** LingoQA's one task. */
  DRIVING_QA,
  GENERAL_PERCEPTION,
  REGION_PERCEPTION,
  /** A task of both CODA-LM and OmniDrive. */
  DRIVING_SUGGESTION,
  OBJECT_RECOGNITION,
  /** Trained on, but never asked in an evaluation: no rule can mark a free description. */
  CAPTION;

  public static final List<Task> MITS =
      List.of(RECOGNITION, COUNTING, LOCALIZATION, BACKGROUND, REASONING);

  public boolean isScored() {
    return this != CAPTION;
  }

  /** The name that users read and type. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
