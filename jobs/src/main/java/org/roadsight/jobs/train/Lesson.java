package org.roadsight.jobs.train;

import java.util.List;
import java.util.Set;
import org.roadsight.data.samples.Task;

/**
 * The questions about one frame, or about several that are shown together, in the few numbers that
 * planning needs.
 *
 * @param id finds it again in its {@link Lessons}, and names it in messages
 * @param pictures their pixel hashes
 * @param unreviewed how many of the questions, which come last, rest on unchecked machine output
 * @param characters of all questions and answers, by which the time to learn them is estimated
 */
record Lesson(
    String id,
    List<String> pictures,
    Set<Task> tasks,
    int questions,
    int unreviewed,
    int characters) {
  /** With no more than its first so many questions. */
  Lesson upTo(int most) {
    int kept = Math.min(most, questions);
    return new Lesson(
        id,
        pictures,
        tasks,
        kept,
        Math.max(0, unreviewed - (questions - kept)),
        (int) ((long) characters * kept / questions));
  }
}
