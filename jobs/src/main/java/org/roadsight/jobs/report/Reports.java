package org.roadsight.jobs.report;

import static java.util.Comparator.comparing;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.judging.Ruling;

/** The reports in a workspace's folder of them. A report goes by its file's name, less ".html". */
public record Reports(Path folder) {
  private static final String EXTENSION = ".html";

  public record Entry(String name, Path file, Instant written) {
    public Optional<Results> results(Results.Kind kind) {
      return Results.of(file, kind);
    }

    /** The scores, or else the agreement. Empty for a report that no evaluation made. */
    public Optional<Results.Kind> firstKind() {
      return Stream.of(Results.Kind.values()).filter(it -> results(it).isPresent()).findFirst();
    }

    /** The tables for other tools and the judge's verdicts, by name. */
    public List<Path> attachments() {
      return Stream.of("table.csv", "table.md", "table.tex", RuleDifferences.FILE, Ruling.FILE)
          .map(Report.folderOf(file)::resolve)
          .filter(Files::exists)
          .toList();
    }

    public boolean isJudged() {
      return Files.exists(Report.folderOf(file).resolve(Ruling.FILE));
    }
  }

  /** Newest first. */
  public List<Entry> all() {
    return Stream.ofNullable(folder.toFile().listFiles())
        .flatMap(Arrays::stream)
        .filter(it -> it.isFile() && it.getName().endsWith(EXTENSION))
        .map(
            it ->
                new Entry(
                    MoreFiles.getNameWithoutExtension(it.toPath()),
                    it.toPath(),
                    Instant.ofEpochMilli(it.lastModified())))
        .sorted(comparing(Entry::written).reversed())
        .toList();
  }

  /** The name is only compared, and so leads to no other file. */
  public Optional<Entry> find(String name) {
    return all().stream().filter(it -> it.name().equals(name)).findFirst();
  }
}
