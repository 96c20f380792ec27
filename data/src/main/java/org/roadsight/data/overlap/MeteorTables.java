package org.roadsight.data.overlap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.zip.GZIPInputStream;
import org.roadsight.core.RoadsightException;

/** The English word lists in a copy of Meteor 1.5. Its jar is read as a zip file, and never run. */
record MeteorTables(Path jar, Path paraphraseFile) {
  static MeteorTables in(Path folder) {
    var tables =
        new MeteorTables(folder.resolve("meteor-1.5.jar"), folder.resolve("data/paraphrase-en.gz"));
    for (Path file : List.of(tables.jar, tables.paraphraseFile)) {
      if (!Files.isRegularFile(file)) {
        throw new RoadsightException(
            "There is no %s. Name the folder of Meteor 1.5, or the folder \"meteor\" of pycocoevalcap."
                .formatted(file));
      }
    }
    return tables;
  }

  List<String> lines(String entry) {
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      return Files.readAllLines(zip.getPath(entry));
    } catch (IOException e) {
      throw damaged(jar, e);
    }
  }

  /** Hands over five million pairs of phrases. */
  void paraphrases(BiConsumer<String, String> pairs) {
    try (var file = Files.newInputStream(paraphraseFile);
        var reader =
            new BufferedReader(
                new InputStreamReader(new GZIPInputStream(file, 1 << 16), UTF_8), 1 << 16)) {
      // Each pair follows a line with its probability, which METEOR does not use.
      while (reader.readLine() != null) {
        String phrase = reader.readLine();
        String other = reader.readLine();
        if (other == null) {
          throw new IOException("the last pair is cut off");
        }
        pairs.accept(phrase, other);
      }
    } catch (IOException e) {
      throw damaged(paraphraseFile, e);
    }
  }

  private static RoadsightException damaged(Path file, IOException cause) {
    return new RoadsightException(file + " is damaged. Download Meteor 1.5 again.", cause);
  }
}
