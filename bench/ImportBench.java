import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/**
 * Times whole runs of {@code import --redact none}, start-up included, and reads their peak memory.
 *
 * <p>Arguments: a folder of JPEGs, the width of those to use, a scratch folder, numbers of frames
 * with commas, and the command that starts roadsight.
 */
final class ImportBench {
  private ImportBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<byte[]> originals = originals(Path.of(arguments[0]), Integer.parseInt(arguments[1]));
    System.out.printf(
        Locale.ROOT,
        "%d originals of %.0f kB on average%n%n| Frames | Seconds | Frames a second | Peak memory, MB |%n|---|---|---|---|%n",
        originals.size(),
        originals.stream().mapToInt(it -> it.length).average().orElseThrow() / 1000);
    for (String count : arguments[3].split(",", -1)) {
      Path folder = Files.createTempDirectory(Path.of(arguments[2]), "import");
      int frames = Integer.parseInt(count);
      write(originals, frames, folder.resolve("footage"));
      run(List.of(arguments).subList(4, arguments.length), frames, folder);
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.toList().reversed()) {
          Files.delete(file);
        }
      }
    }
  }

  private static List<byte[]> originals(Path folder, int width) throws IOException {
    List<byte[]> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(it -> it.toString().endsWith(".jpg")).sorted().toList()) {
        try (var input = ImageIO.createImageInputStream(file.toFile())) {
          var reader = ImageIO.getImageReaders(input).next();
          reader.setInput(input);
          if (reader.getWidth(0) == width) {
            found.add(Files.readAllBytes(file));
          }
        }
      }
    }
    return found;
  }

  /** Each round of the originals is a camera with other quantisers, so no frame is a duplicate. */
  private static void write(List<byte[]> originals, int frames, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (int frame = 0; frame < frames; frame++) {
      int round = frame / originals.size();
      byte[] jpeg = originals.get(frame % originals.size()).clone();
      int at = 2;
      while (jpeg[at + 1] != (byte) 0xDB) {
        at += 2 + ((jpeg[at + 2] & 0xFF) << 8 | (jpeg[at + 3] & 0xFF));
      }
      for (int bit = 0; round >> bit > 0; bit++) {
        jpeg[at + 6 + bit] += (byte) (round >> bit & 1);
      }
      Files.write(folder.resolve("site" + round + "_" + frame + ".jpg"), jpeg);
    }
  }

  private static void run(List<String> roadsight, int frames, Path folder)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(roadsight);
    command.addAll(List.of("import", folder + "/footage", "--redact", "none", "--json"));
    command.addAll(List.of("-w", folder + "/workspace"));
    Path result = folder.resolve("result.json");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(result.toFile())
            .redirectError(folder.resolve("log").toFile())
            .start();
    long peakKilobytes = 0;
    while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
      peakKilobytes = Math.max(peakKilobytes, peakKilobytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!Files.readString(result).contains("\"added\":" + frames + ",")) {
      throw new IllegalStateException("Not every frame was imported. See " + folder);
    }
    System.out.printf(
        Locale.ROOT,
        "| %,d | %.1f | %.0f | %d |%n",
        frames,
        seconds,
        frames / seconds,
        peakKilobytes / 1024);
  }

  private static long peakKilobytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
          .sum();
    } catch (IOException _) {
      // It has just ended.
      return 0;
    }
  }
}
