import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Deletes from jars what one platform has no use for. Arguments: PLATFORM JAR... */
final class Trim {
  /** Every library spells the folder of a platform in its own way. */
  private static final Map<String, String> FOLDERS =
      Map.of(
          "linux-x86_64", "(?i)/linux[-/](x86[-_]64|x64|amd64)/",
          "macosx-arm64", "(?i)/(macosx|osx|mac|darwin)[-/](arm64|aarch64)/");

  /** Headers, and those parts of OpenCV that hold patented methods, sample models or Python. */
  private static final Predicate<String> UNUSED =
      Pattern.compile("^/org/bytedeco/.*(/include/|/python/|/share/opencv4/|xfeatures2d|xphoto)")
          .asPredicate();

  static void main(String[] args) throws IOException {
    Predicate<String> ours = Pattern.compile(FOLDERS.get(args[0])).asPredicate();
    for (String jar : List.of(args).subList(1, args.length)) {
      try (FileSystem zip = FileSystems.newFileSystem(Path.of(jar));
          var entries = Files.walk(zip.getPath("/"))) {
        List<String> files = entries.filter(Files::isRegularFile).map(Path::toString).toList();
        List<String> natives = files.stream().filter(Library.NATIVE).toList();
        if (!natives.isEmpty() && natives.stream().noneMatch(ours)) {
          throw new IOException(jar + " has natives, but none that are known to suit " + args[0]);
        }
        for (String file : files) {
          if (UNUSED.test(file) || (Library.NATIVE.test(file) && !ours.test(file))) {
            Files.delete(zip.getPath(file));
          }
        }
      }
    }
  }
}
