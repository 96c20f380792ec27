package org.roadsight.app.console.overview;

import static org.roadsight.app.console.kit.Phrases.number;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.writing.WritingSummary;
import org.roadsight.jobs.status.Inventory;
import org.roadsight.jobs.status.Status;
import org.roadsight.jobs.status.Status.DatasetState;
import org.roadsight.jobs.status.Status.RunState;

/** One stage's figure, a line about it, and what in it needs attention. */
record Tile(String title, String figure, String detail, @Nullable String flag, String address) {
  static List<Tile> allOf(Status status, @Nullable DatasetState dataset) {
    return List.of(
        frames(status),
        labels(status),
        answers(status.writing()),
        dataset(dataset),
        runs(status.runs()));
  }

  private static Tile frames(Status status) {
    Inventory inventory = status.inventory();
    return new Tile(
        "Frames",
        number(inventory.frames()),
        "from " + count(inventory.cameras(), "camera"),
        flag(status.setAside().size(), "set aside"),
        "/frames");
  }

  private static Tile labels(Status status) {
    return new Tile(
        "Boxes",
        number(status.inventory().boxes().values().stream().mapToLong(it -> it).sum()),
        count(status.labelling().reviewed(), "frame") + " reviewed",
        flag(status.labelling().proposed(), "to review"),
        "/labels");
  }

  private static Tile answers(WritingSummary writing) {
    return new Tile(
        "Written answers",
        number(writing.items().values().stream().mapToLong(it -> it).sum()),
        number(writing.reviewed()) + " reviewed",
        flag(writing.waiting(), "to review"),
        "/answers");
  }

  private static Tile dataset(@Nullable DatasetState dataset) {
    return dataset == null
        ? new Tile("Questions", "0", "no dataset yet", null, "/runs")
        : new Tile(
            "Questions",
            number(dataset.summary().questions()),
            "in " + dataset.name(),
            dataset.stale() ? "stale" : null,
            "#dataset");
  }

  private static Tile runs(List<RunState> runs) {
    return new Tile(
        "Training runs",
        number(runs.size()),
        number(runs.stream().filter(RunState::finished).count()) + " finished",
        flag(runs.stream().filter(RunState::stale).count(), "stale"),
        "/runs");
  }

  private static @Nullable String flag(long count, String state) {
    return count == 0 ? null : number(count) + " " + state;
  }

  private static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
