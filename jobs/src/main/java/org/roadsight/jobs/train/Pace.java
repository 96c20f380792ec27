package org.roadsight.jobs.train;

import java.util.List;
import java.util.stream.Stream;

/**
 * The seconds that this machine takes.
 *
 * @param loading for the weights, which each stage loads anew
 * @param preparing to check a picture, detect in it and encode it, which is done once
 * @param perPicture for one pass over a picture and its findings
 * @param perCharacter for one pass over a character of the questions and answers
 */
record Pace(double loading, double preparing, double perPicture, double perCharacter) {
  /**
   * Answering or validating as a share of learning: they have no way back. Timing answers on a few
   * frames would mislead, since many frames share their decoding steps.
   */
  private static final double FORWARD = 0.5;

  double learning(Lesson lesson) {
    return perPicture * lesson.pictures().size() + perCharacter * lesson.characters();
  }

  /** For so many models to answer a test frame that is like this lesson. */
  double scoring(Lesson lesson, int models) {
    return preparing * lesson.pictures().size() + models * FORWARD * learning(lesson);
  }

  double training(List<Course> courses) {
    long pictures =
        courses.stream()
            .flatMap(course -> Stream.concat(course.training(), course.validation()))
            .flatMap(lesson -> lesson.pictures().stream())
            .distinct()
            .count();
    return preparing * pictures + courses.stream().mapToDouble(this::training).sum();
  }

  private double training(Course course) {
    int epochs = course.stage().training().epochs();
    return loading
        + epochs * course.training().mapToDouble(this::learning).sum()
        + (epochs + 1) * FORWARD * course.validation().mapToDouble(this::learning).sum();
  }
}
