package org.roadsight.data.scoring;

import java.util.Map;
import org.roadsight.data.samples.Task;

/**
 * One row of a table. Both maps are in the order of the tasks, and lack those with no question.
 *
 * @param average absent if a whole task is unscored; {@link Terms#average} says how it is taken
 * @param withoutNone the count score and the IoU of boxes, where there is something to find
 */
public record Scores(Score average, Map<Task, Score> tasks, Map<Task, Score> withoutNone) {}
