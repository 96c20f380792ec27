package org.roadsight.data.published;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Scene;

/**
 * A row of a dataset, on its way into a published layout.
 *
 * @param pictures their files, in the order in which they are shown
 * @param scenes what the workspace knows of each of them
 */
public record Row(
    DatasetFrame frame, List<Path> pictures, List<Scene> scenes, List<Sample> samples) {}
