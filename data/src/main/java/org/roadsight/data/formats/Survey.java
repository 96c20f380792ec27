package org.roadsight.data.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.text.JsonFile;
import org.roadsight.data.text.LargeFile;
import org.roadsight.data.text.XmlFile;

/** A folder's files, with a first look into those that may hold labels. */
final class Survey {
  private static final int MOST_KEYS = 64;
  private static final int CSV_HEAD = 4096;
  private static final Splitter CELLS = Splitter.on(CharMatcher.anyOf(",;|\t\r\n"));
  private static final CharMatcher LETTERS = CharMatcher.inRange('a', 'z');

  /**
   * {@code signs} are an XML file's outermost name, a JSON file's keys or a table's first cells.
   */
  private record Look(String extension, Set<String> signs, Optional<String> fault) {}

  final Listing listing;
  final Lexicon lexicon;
  final Remarks remarks = new Remarks();

  private final Map<Path, Look> looks = new LinkedHashMap<>();

  Survey(Listing listing, Lexicon lexicon) {
    this.listing = listing;
    this.lexicon = lexicon;
    for (Path file : listing.files()) {
      if (Set.of("json", "xml", "csv", "tsv").contains(Listing.extension(file))) {
        LargeFile.requireWithinLimit(file);
        looks.put(file, look(file));
      }
    }
  }

  Stream<Path> xml(String rootName) {
    return files("xml", List.of(rootName));
  }

  /** The files with any of these keys at the top. */
  Stream<Path> json(String... keys) {
    return files("json", List.of(keys));
  }

  /** The tables that may have any of these columns, named by their letters in lower case. */
  Stream<Path> tables(List<String> columns) {
    return Stream.concat(files("csv", columns), files("tsv", columns));
  }

  void reportAllBut(Set<Path> read) {
    looks.forEach(
        (file, look) -> {
          if (!read.contains(file)) {
            remarks.add(
                "Files in which no labels were recognised", look.fault().orElse(file.toString()));
          }
        });
  }

  private Stream<Path> files(String extension, List<String> signs) {
    return looks.entrySet().stream()
        .filter(it -> it.getValue().extension().equals(extension))
        .filter(it -> signs.stream().anyMatch(it.getValue().signs()::contains))
        .map(Map.Entry::getKey);
  }

  /** A fault here stops nothing, since the file may have nothing to do with the pictures. */
  private static Look look(Path file) {
    String extension = Listing.extension(file);
    Set<String> signs = new HashSet<>();
    try {
      switch (extension) {
        case "xml" -> signs.add(XmlFile.rootName(file));
        case "json" -> JsonFile.keys(file, key -> signs.add(key) && signs.size() < MOST_KEYS);
        default -> firstCells(file).forEach(signs::add);
      }
      return new Look(extension, Set.copyOf(signs), Optional.empty());
    } catch (RoadsightException e) {
      return new Look(extension, Set.copyOf(signs), Optional.ofNullable(e.getMessage()));
    }
  }

  /** In any encoding, so that a table of tags in the wrong one is refused and not passed over. */
  private static Stream<String> firstCells(Path file) {
    try (InputStream bytes = Files.newInputStream(file)) {
      return CELLS
          .splitToStream(Ascii.toLowerCase(new String(bytes.readNBytes(CSV_HEAD), ISO_8859_1)))
          .map(LETTERS::retainFrom);
    } catch (IOException e) {
      throw new RoadsightException(file + " cannot be read. Check that you may read it.", e);
    }
  }
}
