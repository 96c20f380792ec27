package org.roadsight.app.console.runs;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.jobs.background.Job;

/** A job in words. */
record JobView(Job job) {
  static String address(int number) {
    return "/runs/jobs/" + number;
  }

  String address() {
    return address(job.number());
  }

  String command() {
    return Stream.concat(Stream.of(job.order().stage().key()), job.order().arguments().stream())
        .collect(joining(" "));
  }

  /** A CSS class. */
  String tone() {
    return switch (job.state()) {
      case RUNNING -> "info";
      case DONE -> "good";
      case STOPPING, STOPPED -> "unsure";
      case FAILED, DIED -> "bad";
    };
  }

  String started() {
    return signed(job.order().start());
  }

  Optional<String> stopped() {
    return Optional.ofNullable(job.stop())
        .map(JobView::signed)
        .or(
            () ->
                Optional.of("A signal from outside the console, such as Ctrl-C")
                    .filter(_ -> job.progress().signalled()));
  }

  String elapsed() {
    return Phrases.span(job.elapsed());
  }

  /** As in "Training: 30 of 120, about 2 min 5 s left". */
  Optional<String> pace() {
    return Optional.ofNullable(job.progress().gauge())
        .map(
            it ->
                "%s: %s of %s%s"
                    .formatted(
                        it.work(),
                        Phrases.number(it.done()),
                        Phrases.number(it.total()),
                        it.left()
                            .filter(_ -> job.alive())
                            .map(left -> ", about " + Phrases.span(left) + " left")
                            .orElse("")));
  }

  private static String signed(Job.Signature signature) {
    return signature.user() + ", " + Phrases.moment(signature.time());
  }
}
