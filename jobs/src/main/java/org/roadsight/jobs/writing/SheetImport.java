package org.roadsight.jobs.writing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Streams;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.text.Table;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.AnswerReader;
import org.roadsight.data.writing.Decision.Verdict;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Vote;

/**
 * Takes the decisions out of review sheets. A row that cannot be used, or that would replace a
 * decision which its reviewer has not seen, is set aside by its line and changes nothing.
 */
public final class SheetImport {
  private static final Pattern HEADER = Pattern.compile("(?i)(?<![a-z])review[\\W_]{0,3}id");
  private static final int HEADER_BYTES = 8192;
  private static final int MOST_MEGABYTES = 256;
  private static final int ROWS_PER_TRANSACTION = 500;

  public record SetAside(String file, int line, String reason) {}

  /**
   * What came of the rows.
   *
   * @param unchanged decisions that were there already
   */
  public record Result(
      int accepted,
      int amended,
      int rejected,
      int undone,
      int unchanged,
      List<SetAside> setAside) {}

  private final Workspace workspace;
  private final Progress progress;
  private final AnswerReader reader;
  private final Multiset<Verdict> recorded = EnumMultiset.create(Verdict.class);
  private final List<SetAside> setAside = new ArrayList<>();
  private int unchanged;

  private SheetImport(Workspace workspace, Progress progress) {
    this.workspace = workspace;
    this.progress = progress;
    this.reader = new AnswerReader(workspace.taxonomy());
  }

  /** The review sheets that a path is or holds. */
  public static List<Path> sheetsAt(Path path) {
    try {
      List<Path> sheets = new ArrayList<>();
      for (Path file : Files.isDirectory(path) ? MoreFiles.listFiles(path) : List.of(path)) {
        boolean named = file.equals(path) || file.toString().matches("(?i).*\\.[ct]sv");
        if (named && Files.isRegularFile(file) && isSheet(file)) {
          sheets.add(file);
        }
      }
      return sheets.stream().sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + path + ": " + e.getMessage(), e);
    }
  }

  /**
   * Rows that name no reviewer are those of {@code reviewer}; else of the only one whom their sheet
   * names; else of the user who is logged in.
   */
  public static Result run(
      Workspace workspace, List<Path> sheets, @Nullable String reviewer, Progress progress) {
    Map<Path, List<SheetRow>> rows = Maps.toMap(sheets, sheet -> rows(sheet, reviewer));
    Basis.refresh(workspace);
    var job = new SheetImport(workspace, progress);
    rows.forEach(job::take);
    Multiset<Verdict> done = job.recorded;
    return new Result(
        done.count(Verdict.ACCEPT),
        done.count(Verdict.AMEND),
        done.count(Verdict.REJECT),
        done.count(Verdict.UNDO),
        job.unchanged,
        List.copyOf(job.setAside));
  }

  private void take(Path sheet, List<SheetRow> rows) {
    try (Progress.Meter meter = progress.start("Reading " + sheet.getFileName(), rows.size())) {
      for (List<SheetRow> some : Lists.partition(rows, ROWS_PER_TRANSACTION)) {
        Map<SheetRow, Vote> votes = votes(sheet, some);
        Streams.forEachPair(
            votes.entrySet().stream(),
            workspace.reviews().cast(List.copyOf(votes.values())).stream(),
            (cast, outcome) -> count(sheet, cast.getKey(), cast.getValue(), outcome));
        meter.advance(some.size());
      }
    }
  }

  private Map<SheetRow, Vote> votes(Path sheet, List<SheetRow> rows) {
    List<Long> ids = rows.stream().flatMap(row -> row.ticket().stream()).map(Ticket::item).toList();
    Map<Long, Item> items = Maps.uniqueIndex(workspace.reviews().items(ids), Item::id);
    Map<SheetRow, Vote> votes = new LinkedHashMap<>();
    for (SheetRow row : rows) {
      Item item = row.ticket().map(it -> items.get(it.item())).orElse(null);
      switch (row.meaning(item, reader, Instant.now())) {
        case SheetRow.Decided(var vote) -> votes.put(row, vote);
        case SheetRow.Unusable(var reason) -> putAside(sheet, row, reason);
        case SheetRow.Untouched _ -> {}
      }
    }
    return votes;
  }

  private void count(Path sheet, SheetRow row, Vote vote, Vote.Outcome outcome) {
    switch (outcome) {
      case RECORDED -> recorded.add(vote.decision().verdict());
      case UNCHANGED -> unchanged++;
      case CONFLICT ->
          putAside(
              sheet,
              row,
              "%s has decided otherwise since the export, and that stands. Export again to change it, or name another reviewer."
                  .formatted(row.reviewer()));
      case STALE ->
          putAside(
              sheet,
              row,
              "The labels have changed since. The decision is kept, and counts if they change back.");
    }
  }

  private void putAside(Path sheet, SheetRow row, String reason) {
    setAside.add(new SetAside(sheet.toString(), row.line(), reason));
  }

  private static List<SheetRow> rows(Path sheet, @Nullable String given) {
    Table table = Table.read(TextFile.read(sheet, MOST_MEGABYTES), List.of(SheetExport.ID));
    Table.Column id = table.required(SheetExport.ID);
    Table.Column answer = table.required(SheetExport.ANSWER);
    Table.Column decision = table.required(SheetExport.DECISION);
    Optional<Table.Column> question = table.column(SheetExport.QUESTION);
    Optional<Table.Column> reviewer = table.column(SheetExport.REVIEWER);
    Optional<Table.Column> note = table.column(SheetExport.NOTE, "notes");
    Set<String> names =
        table.rows().stream().flatMap(row -> filled(row, reviewer).stream()).collect(toSet());
    String usual =
        requireNonNullElse(
            given, names.size() == 1 ? names.iterator().next() : System.getProperty("user.name"));
    return table.rows().stream()
        .map(
            row ->
                new SheetRow(
                    row.line(),
                    row.text(id),
                    question.map(row::text).orElse(null),
                    row.text(answer),
                    row.text(decision),
                    filled(row, reviewer).orElse(usual),
                    filled(row, note).orElse("")))
        .toList();
  }

  private static Optional<String> filled(Table.Row row, Optional<Table.Column> column) {
    return column.map(row::text).filter(text -> !text.isEmpty());
  }

  /**
   * By its header, in any encoding, so that neither a sheet nor a label file is taken for the
   * other.
   */
  private static boolean isSheet(Path file) throws IOException {
    byte[] start = MoreFiles.asByteSource(file).slice(0, HEADER_BYTES).read();
    String text = new String(start, ISO_8859_1).replace("\0", "");
    return HEADER.matcher(text).find()
        && (Ticket.isIn(text) || text.toLowerCase(Locale.ROOT).contains(SheetExport.DECISION));
  }
}
