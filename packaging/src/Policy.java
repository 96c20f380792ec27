import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The licences that may ship, and the names that poms give them. Any other is refused. */
final class Policy {
  private record Licence(String id, String names) {
    boolean isCalled(String name) {
      return id.equals(name) || Pattern.matches("(?i)(the )?(" + names + ")", name);
    }
  }

  private static final List<Licence> ALLOWED =
      List.of(
          new Licence(
              "Apache-2.0", "Apache( Software| Public)?( License)?[-, ]*(Version |v)?2(\\.0)?"),
          new Licence("MIT", "MIT License"),
          new Licence("MIT-0", "MIT No Attribution"),
          new Licence("0BSD", "BSD Zero Clause License|Zero-Clause BSD"),
          new Licence("BSD-2-Clause", "(BSD 2-Clause|2-Clause BSD)( License)?"),
          new Licence(
              "BSD-3-Clause", "(BSD[ -]3[ -]Clause|3-Clause BSD|New BSD)( License)?.{0,10}"),
          new Licence("EDL-1.0", "EDL 1.0|Eclipse Distribution License[-, ]*(Version |v\\.? ?)1.0"),
          new Licence("EPL-2.0", "EPL 2.0|Eclipse Public License[-, ]*(Version |v\\.? ?)?2.0"),
          new Licence("CC0-1.0", "CC0|Public Domain, per Creative Commons CC0"),
          new Licence("CDDL-1.0", "CDDL 1.0"),
          new Licence("GPL-2.0 WITH Classpath-exception-2.0", "GPL2 w/ CPE"));

  /**
   * By name or by group: what applies where a pom offers a choice that includes a licence that is
   * not allowed, or names its licence too vaguely. Each was read in the library's own files.
   */
  private static final Map<String, String> SETTLED =
      Map.ofEntries(
          Map.entry("org.bytedeco", "Apache-2.0"),
          Map.entry("net.java.dev.jna", "Apache-2.0"),
          Map.entry("org.rocksdb", "Apache-2.0"),
          Map.entry("org.jline", "BSD-3-Clause"),
          Map.entry("javax.annotation:javax.annotation-api", "CDDL-1.0"));

  private Policy() {}

  /** Its licences by their SPDX names, or nothing if it must not ship. */
  static Optional<List<String>> licences(Library library) {
    if (library.jar().getFileName().toString().contains("-gpl")) {
      return Optional.empty();
    }
    List<String> stated = stated(library);
    List<String> allowed = stated.stream().flatMap(name -> allowed(name).stream()).toList();
    return Optional.of(allowed).filter(_ -> !stated.isEmpty() && allowed.size() == stated.size());
  }

  /** What a library states, by SPDX names where they are known, whether or not it may ship. */
  static List<String> described(Library library) {
    return stated(library).stream().map(name -> allowed(name).orElse(name)).toList();
  }

  /** Whether words name the AGPL, or the GPL without the Classpath or GCC exception. */
  static boolean forbids(String words) {
    return Pattern.compile(
            "(?i)AGPL|Affero|((?<![L-])\\bGPL|GNU General)(?!.*(Classpath|CPE|GCC-exception))")
        .matcher(words)
        .find();
  }

  private static List<String> stated(Library library) {
    return Stream.of(library.name(), library.group())
        .filter(SETTLED::containsKey)
        .map(key -> List.of(SETTLED.get(key)))
        .findFirst()
        .orElse(library.licences());
  }

  private static Optional<String> allowed(String name) {
    return ALLOWED.stream().filter(it -> it.isCalled(name)).map(Licence::id).findFirst();
  }
}
