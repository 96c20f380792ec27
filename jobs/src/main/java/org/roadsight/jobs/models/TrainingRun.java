package org.roadsight.jobs.models;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.engine.training.Losses;

/**
 * What a training run was asked to do, the counts that came of it, and how far it has got.
 *
 * @param seconds time spent so far, over all attempts
 * @param stageLosses those of each stage that has ended
 */
public record TrainingRun(
    String name,
    Order order,
    Plan plan,
    double seconds,
    List<Losses> stageLosses,
    @Nullable Instant finishedAt) {

  /**
   * Everything that was asked for. A stopped run is resumed only by an equal order.
   *
   * @param revision that of the base model
   * @param detector the fingerprint of the one whose findings it reads, or null for a plain run
   * @param frames the most of each dataset, or null for all
   * @param minutes null if there was no limit
   * @param scored whether the minutes must also pay for scoring the model
   */
  public record Order(
      String baseModel,
      String revision,
      ModelSettings settings,
      @Nullable String detector,
      Recipe recipe,
      @Nullable Integer frames,
      @Nullable Double minutes,
      boolean scored,
      long seed) {
    @JsonIgnore
    public boolean isGrounded() {
      return detector != null;
    }

    /** The names of its datasets, to be shown. */
    public String dataset() {
      return String.join(", ", recipe.sources());
    }

    /** With the model known by a checksum, and not by where and when a machine stored it. */
    public Order ofModel(String checksum) {
      return new Order(checksum, "", settings, detector, recipe, frames, minutes, scored, seed);
    }

    /** What sets it apart from another order, as in "dataset". */
    public String difference(Order other) {
      record Aspect(String name, Function<Order, @Nullable Object> value) {}
      return Stream.of(
              new Aspect("model", Order::baseModel),
              new Aspect("revision of the model", Order::revision),
              new Aspect("dataset", it -> it.recipe.hashes()),
              new Aspect("recipe", Order::recipe),
              new Aspect("detector", Order::detector),
              new Aspect("seed", Order::seed))
          .filter(it -> !Objects.equals(it.value().apply(this), it.value().apply(other)))
          .map(Aspect::name)
          .findFirst()
          .orElse("set of options");
    }
  }

  /**
   * The order as counts, so that the result does not depend on the clock.
   *
   * @param mostFrames how many of each dataset there is time to learn
   * @param testFrames how many of each dataset there is time to score
   * @param frames the different ones in all stages
   * @param arithmetic the device and the precision, with "auto" settled
   */
  public record Plan(
      int mostFrames,
      int testFrames,
      int frames,
      List<StagePlan> stages,
      String arithmetic,
      int threads) {
    public int questions() {
      return stages.stream().mapToInt(StagePlan::questions).sum();
    }

    public int unreviewed() {
      return stages.stream().mapToInt(StagePlan::unreviewed).sum();
    }

    public int steps() {
      return stages.stream().mapToInt(StagePlan::steps).sum();
    }
  }

  /**
   * The counts of one stage.
   *
   * @param lessons a hash of the frames that were chosen. The order alone does not decide them: a
   *     benchmark that is imported later takes its test pictures out of every dataset
   * @param unreviewed how many of the questions rest on machine output that nobody has checked
   */
  public record StagePlan(
      String lessons, int questions, int unreviewed, int steps, List<TooLong> leftOut) {}

  /**
   * A question that is left out whole, since cutting it would teach half an answer.
   *
   * @param lesson the place of its frame among the stage's
   * @param exchange its place among the frame's questions
   */
  public record TooLong(String frame, String question, int tokens, int lesson, int exchange) {}

  public static TrainingRun planned(String name, Order order, Plan plan) {
    return new TrainingRun(name, order, plan, 0, List.of(), null);
  }

  @JsonIgnore
  public boolean isFinished() {
    return finishedAt != null;
  }

  /** The training loss of each step of the stages that have ended. */
  public List<Double> losses() {
    return stageLosses.stream().flatMap(stage -> stage.training().stream()).toList();
  }

  public TrainingRun after(double totalSeconds) {
    return new TrainingRun(name, order, plan, totalSeconds, stageLosses, finishedAt);
  }

  /** With one more stage ended. The last one finishes the run. */
  public TrainingRun afterStage(Losses losses) {
    List<Losses> all = Stream.concat(stageLosses.stream(), Stream.of(losses)).toList();
    boolean last = all.size() == plan.stages().size();
    return new TrainingRun(name, order, plan, seconds, all, last ? Instant.now() : null);
  }
}
