package org.roadsight.spark;

import java.io.File;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.JavaSerializer;

/** Spark's settings: the user's, which are system properties, over those that suit the stages. */
final class SparkSettings {
  private SparkSettings() {}

  static SparkConf of(Master master) {
    SparkConf conf = new SparkConf().setMaster(master.url());
    master
        .driverAddress()
        .filter(_ -> !conf.contains("spark.driver.host"))
        .ifPresent(
            it -> conf.set("spark.driver.host", it).setIfMissing("spark.driver.bindAddress", it));
    // A task takes all of its executor's cores, since an executor holds one model.
    int cores = master.localCores().orElse(conf.getInt("spark.executor.cores", 1));
    return conf.set("spark.executor.cores", Integer.toString(cores))
        .set("spark.task.cpus", Integer.toString(cores))
        .set(
            "spark.executor.extraJavaOptions",
            "--enable-native-access=ALL-UNNAMED -Djava.awt.headless=true -XX:ActiveProcessorCount=%s %s"
                .formatted(cores, conf.get("spark.executor.extraJavaOptions", "")))
        .set(
            "spark.executor.extraClassPath",
            Jars.forExecutors()
                + File.pathSeparator
                + conf.get("spark.executor.extraClassPath", ""))
        // Many clusters default to Kryo, which cannot write records.
        .set("spark.serializer", JavaSerializer.class.getName())
        // Java decodes file names by the locale.
        .setIfMissing("spark.executorEnv.LC_ALL", "C.UTF-8")
        .setIfMissing("spark.executor.memory", "2g")
        .setIfMissing("spark.app.name", "roadsight")
        .setIfMissing("spark.ui.enabled", "false")
        .setIfMissing("spark.ui.showConsoleProgress", "false");
  }
}
