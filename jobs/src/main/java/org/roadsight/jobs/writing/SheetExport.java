package org.roadsight.jobs.writing;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Side;
import org.roadsight.data.text.Spreadsheet;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Decision;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Item.Place;
import org.roadsight.data.writing.Response;
import org.roadsight.jobs.export.Exported;
import org.roadsight.jobs.export.FreshFolder;
import org.roadsight.jobs.importing.PendingEdits;

/** Writes the head of the review queue as spreadsheets, with the pictures beside them. */
public record SheetExport(Workspace workspace, Progress progress) {
  public static final int DEFAULT_ROWS = 5000;

  static final String ID = "review id";
  static final String QUESTION = "question";
  static final String ANSWER = "answer";
  static final String DECISION = "decision";
  static final String REVIEWER = "reviewer";
  static final String NOTE = "note";

  private static final List<String> COLUMNS =
      List.of(
          ID,
          "pictures",
          "task",
          QUESTION,
          ANSWER,
          DECISION,
          REVIEWER,
          NOTE,
          "state",
          "writers",
          "reviews",
          "side",
          "frames");
  private static final int PAGE = 500;

  /** Each of the two sheets gets at most this many rows. */
  public Exported run(Path folder, Set<Side> sides, int rows) {
    if (rows < 1) {
      throw new RoadsightException("--queue must be at least 1.");
    }
    new PendingEdits(workspace, progress).finish();
    Basis.refresh(workspace);
    List<Item> queue = first(Place.QUEUE, sides, rows);
    List<Item> failed = first(List.of(Place.FAILED), sides, rows);
    if (queue.isEmpty() && failed.isEmpty()) {
      throw new RoadsightException(
          "Nothing written is there to review in %s. Run \"roadsight generate --writer MODEL\"."
              .formatted(workspace.folder()));
    }
    FreshFolder.fill(
        folder,
        draft -> {
          try (Progress.Meter meter =
              progress.start("Writing rows", queue.size() + failed.size())) {
            write(draft, "review.csv", queue, meter);
            write(draft, "failed-checks.csv", failed, meter);
          }
        });
    Exported done =
        Exported.to(folder)
            .with("rows", queue.size())
            .with("failed", failed.size())
            .noting(
                "In review.csv, put your name under reviewer and accept or reject under decision, or correct the answer. Save it as CSV.")
            .noting(
                "failed-checks.csv has what the checks rejected, which you can overrule alike.");
    return queue.size() < rows
        ? done
        : done.noting("The queue may go on. --queue sets the number of rows.");
  }

  private List<Item> first(List<Place> places, Set<Side> sides, int wanted) {
    List<Item> items = new ArrayList<>();
    for (Place place : places) {
      Stream.iterate(
              workspace.reviews().page(place, 0, PAGE),
              page -> !page.isEmpty(),
              page -> workspace.reviews().page(place, page.getLast().id(), PAGE))
          .flatMap(List::stream)
          .filter(item -> sides.contains(item.subject().side()))
          .limit(wanted - items.size())
          .forEach(items::add);
    }
    return items;
  }

  private void write(Path folder, String name, List<Item> items, Progress.Meter meter)
      throws IOException {
    try (var sheet = Files.newBufferedWriter(folder.resolve(name))) {
      sheet.write(Spreadsheet.START + Spreadsheet.row(COLUMNS));
      for (Item item : items) {
        List<String> pictures = new ArrayList<>();
        for (String pixels : item.subject().shown().pixelHashes()) {
          pictures.add(copy(pixels, folder));
        }
        sheet.write(Spreadsheet.row(cells(item, String.join("\n", pictures))));
        meter.advance(1);
      }
    }
  }

  private String copy(String pixelHash, Path folder) throws IOException {
    Path original = workspace.frames().pictureFile(pixelHash);
    String name =
        "pictures/"
            + original.getFileName().toString().replace(pixelHash, pixelHash.substring(0, 12));
    if (Files.notExists(folder.resolve(name))) {
      Files.createDirectories(folder.resolve("pictures"));
      Files.copy(original, folder.resolve(name));
    }
    return name;
  }

  private static List<String> cells(Item item, String pictures) {
    String answer = item.proposal().map(Response::text).orElse("");
    return List.of(
        Ticket.of(item, answer).toString(),
        pictures,
        item.kind().key(),
        item.question(),
        answer,
        "",
        "",
        "",
        item.state().key(),
        item.drafts().stream().map(SheetExport::line).collect(joining("\n")),
        item.decisions().stream().map(SheetExport::line).collect(joining("\n")),
        item.subject().side().key(),
        item.subject().title());
  }

  private static String line(Draft draft) {
    String fault = draft.fault() == null ? "" : " [failed: " + draft.fault().reason() + "]";
    return draft.writer() + ": " + draft.response().text() + fault;
  }

  private static String line(Decision decision) {
    Response amended = decision.verdict() == Decision.Verdict.AMEND ? decision.response() : null;
    return Stream.of(
            decision.reviewer() + ", " + decision.time().truncatedTo(ChronoUnit.SECONDS),
            decision.verdict().key(),
            amended == null ? null : amended.text(),
            decision.note())
        .filter(Objects::nonNull)
        .filter(part -> !part.isEmpty())
        .collect(joining(": "));
  }
}
