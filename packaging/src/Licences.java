import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Rewrites the lists of jars that end docs/licences.md, or with {@code --check} compares them.
 * Either way it fails on what must not ship. scripts/licences runs it.
 */
final class Licences {
  private static final Path PAGE = Path.of("docs/licences.md");
  private static final Path NOTICES = Path.of("packaging/notices");
  private static final String MARK = "<!-- scripts/licences writes all that follows. -->\n";
  private static final Predicate<String> OWN_NOTICE =
      Pattern.compile("(?i)(^|/)LICEN[CS]E[^/]*(?<!\\.class)$").asPredicate();

  private final List<String> faults = new ArrayList<>();

  void main(String[] args) throws IOException {
    String page = Files.readString(PAGE);
    String prose = page.substring(0, page.indexOf(MARK));
    List<Library> shipped = Library.onClassPath(Path.of("app/target/classpath"));
    for (Library library : shipped) {
      checkLicence(library);
      checkNatives(library, prose);
      checkNotice(library);
    }
    List<Library> spark = Library.onClassPath(Path.of("spark/target/classpath"));
    String lists =
        table("Java libraries", shipped) + table("Apache Spark, which does not ship", spark);
    (prose + lists)
        .lines()
        .filter(line -> line.startsWith("|"))
        .filter(row -> Stream.of(row.split("[|;]", -1)).anyMatch(Policy::forbids))
        .forEach(row -> faults.add("This licence is forbidden: " + row));

    if (!List.of(args).contains("--check")) {
      Files.writeString(PAGE, prose + MARK + lists);
    } else if (!page.equals(prose + MARK + lists)) {
      List<String> rows = lists.lines().filter(row -> !page.contains(row)).toList();
      faults.add(PAGE + " is out of date. Run scripts/licences.\n" + String.join("\n", rows));
    }
    faults.forEach(System.err::println);
    System.exit(faults.isEmpty() ? 0 : 1);
  }

  private void checkLicence(Library library) {
    if (Policy.licences(library).isEmpty()) {
      faults.add(
          "%s must not ship under %s. Replace it, or see packaging/src/Policy.java."
              .formatted(library.jar().getFileName(), library.licences()));
    }
  }

  /** A pom says nothing of what was compiled into a jar, so each version needs a look inside. */
  private void checkNatives(Library library, String prose) {
    String name = "`" + library.artifact() + "-" + library.version() + "`";
    if (library.holds(Library.NATIVE) && !prose.contains(name)) {
      faults.add("%s holds native code. List what is in it in %s.".formatted(name, PAGE));
    }
  }

  /** MIT and BSD licences demand that the library's own copyright notice goes with it. */
  private void checkNotice(Library library) {
    Path notice = NOTICES.resolve(library.group() + ".txt");
    boolean needed =
        Policy.licences(library).orElse(List.of("")).stream()
            .allMatch(id -> id.matches("MIT|BSD-.*|EDL-.*"));
    if (needed && !library.holds(OWN_NOTICE) && !Files.exists(notice)) {
      faults.add("%s lacks its licence's text. Put it in %s.".formatted(library.name(), notice));
    }
  }

  private static String table(String heading, List<Library> libraries) {
    return libraries.stream()
        .map(it -> "| %s | %s | %s |\n".formatted(it.name(), it.version(), licences(it)))
        .distinct()
        .sorted()
        .collect(
            joining(
                "",
                "\n## " + heading + "\n\n| Library | Version | Licence |\n|---|---|---|\n",
                ""));
  }

  private static String licences(Library library) {
    List<String> names = Policy.described(library);
    return names.isEmpty() ? "Not stated" : String.join("; ", names);
  }
}
