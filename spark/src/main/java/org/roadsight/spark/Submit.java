package org.roadsight.spark;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.spark.util.ChildFirstURLClassLoader;

/**
 * The command line under {@code spark-submit}, on that command's master. Spark's libraries come
 * first there, and its Guava, Jackson annotations and Parquet are older than ours. So the program
 * gets a class loader that prefers its own.
 */
public final class Submit {
  private static final Set<String> DISTRIBUTED = Set.of("import", "label", "eval");

  private Submit() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    System.setProperty("java.awt.headless", "true");
    List<URL> jars = new ArrayList<>();
    for (File jar : Jars.all()) {
      jars.add(jar.toURI().toURL());
    }
    var loader =
        new ChildFirstURLClassLoader(jars.toArray(URL[]::new), Submit.class.getClassLoader());
    Thread.currentThread().setContextClassLoader(loader);
    List<String> words = onMaster(List.of(args), System.getProperty("spark.master", "local[*]"));
    loader
        .loadClass("org.roadsight.app.cli.Main")
        .getMethod("main", String[].class)
        .invoke(null, (Object) words.toArray(String[]::new));
  }

  static List<String> onMaster(List<String> args, String master) {
    List<String> words = new ArrayList<>(args);
    if (!args.isEmpty()
        && DISTRIBUTED.contains(args.getFirst())
        && args.stream().noneMatch(it -> it.matches("--spark(=.*)?"))) {
      words.add(1, "--spark=" + master);
    }
    return words;
  }
}
