import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * A jar in Maven's local repository.
 *
 * @param licences as its pom names them, or else the nearest parent that names any
 */
record Library(String group, String artifact, String version, Path jar, List<String> licences) {
  static final Predicate<String> NATIVE =
      Pattern.compile("\\.(so(\\.\\d+)*|dll|dylib|jnilib)$").asPredicate();

  /** Those of a file that Maven wrote, without the project's own modules. */
  static List<Library> onClassPath(Path file) throws IOException {
    return Stream.of(Files.readString(file).strip().split(":"))
        .map(Path::of)
        .filter(jar -> !jar.getParent().endsWith("target"))
        .map(Library::of)
        .toList();
  }

  private static Library of(Path jar) {
    String version = jar.getParent().getFileName().toString();
    Path artifactFolder = jar.getParent().getParent();
    String artifact = artifactFolder.getFileName().toString();
    Node pom = pom(artifactFolder, version);
    String group =
        Stream.concat(texts(pom, "groupId"), texts(pom, "parent", "groupId")).toList().getFirst();
    Path repository = artifactFolder.resolve("../".repeat(group.split("\\.").length + 1));
    return new Library(group, artifact, version, jar, licences(pom, repository));
  }

  String name() {
    return group + ":" + artifact;
  }

  boolean holds(Predicate<String> entry) {
    try (var zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).anyMatch(entry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> licences(Node pom, Path repository) {
    List<String> own = texts(pom, "licenses", "license", "name").toList();
    if (!own.isEmpty() || children(pom, "parent").findAny().isEmpty()) {
      return own;
    }
    List<String> parent =
        Stream.of("groupId", "artifactId", "version")
            .flatMap(part -> texts(pom, "parent", part))
            .toList();
    Path folder = repository.resolve(parent.get(0).replace('.', '/'), parent.get(1));
    return licences(pom(folder, parent.get(2)), repository);
  }

  private static Node pom(Path artifactFolder, String version) {
    Path file =
        artifactFolder.resolve(version, artifactFolder.getFileName() + "-" + version + ".pom");
    try {
      var parser = DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder();
      return parser.parse(file.toFile()).getDocumentElement();
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("Cannot read " + file, e);
    }
  }

  private static Stream<String> texts(Node root, String... path) {
    Stream<Node> nodes = Stream.of(root);
    for (String name : path) {
      nodes = nodes.flatMap(node -> children(node, name));
    }
    return nodes.map(node -> node.getTextContent().strip().replaceAll("\\s+", " "));
  }

  private static Stream<Node> children(Node node, String name) {
    NodeList all = node.getChildNodes();
    return IntStream.range(0, all.getLength())
        .mapToObj(all::item)
        .filter(child -> child.getNodeName().equals(name));
  }
}
