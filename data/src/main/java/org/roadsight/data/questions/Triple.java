package org.roadsight.data.questions;

import java.util.List;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Scene;

/**
 * Frames of three different cameras of one source and side, which are shown together.
 *
 * @param frame the three as a dataset holds them
 * @param hazards those that are asked about. The labels settle each of them for all three frames.
 * @param risks what the labels show of these hazards, in the order of the frames
 * @param samples its questions by rule: camera selection and risk analysis
 */
public record Triple(
    DatasetFrame frame,
    List<Scene> scenes,
    List<Hazard> hazards,
    Reference.Risks risks,
    List<Sample> samples) {
  public static final int SIZE = 3;
}
