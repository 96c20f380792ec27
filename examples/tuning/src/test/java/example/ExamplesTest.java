package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples in a JVM without flags, on roadsight's tiny test models. */
class ExamplesTest {
  private static final Path FIXTURES = Path.of("../../fixtures");
  private static final Path MODEL = FIXTURES.resolve("tiny-smolvlm");

  @TempDir Path footage;
  @TempDir Path workspace;

  @Test
  void frameIsAskedAbout() {
    String printed = run(Ask::main, MODEL, "../../docs/pictures/footage.jpg", "Is it night?");

    assertTrue(printed.matches("(?s)Is it night\\? .*\\S.*"), printed);
  }

  @Test
  void footageBecomesADatasetAndThenATunedModelWithAReport() throws IOException {
    cache("opencv--face_detection_yunet", "face_detection_yunet_2023mar.onnx", "yunet.onnx");
    cache("PaddlePaddle--PP-OCRv6_small_det_onnx", "inference.onnx", "text.onnx");
    writeFootage();

    String questions = run(Generate::main, workspace, footage);
    String report = run(Train::main, workspace, MODEL);

    assertTrue(questions.matches("[1-9]\\d* questions"), questions);
    assertTrue(Files.exists(Path.of(report.replace("Report: ", ""))), report);
  }

  /** A labelled frame of noise from each of three cameras. */
  private void writeFootage() throws IOException {
    var random = new Random(1);
    Files.writeString(footage.resolve("classes.txt"), "car");
    for (int camera = 1; camera <= 3; camera++) {
      var frame = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
      frame.setRGB(0, 0, 64, 64, random.ints(64 * 64).toArray(), 0, 64);
      ImageIO.write(frame, "png", footage.resolve("c" + camera + "_1.png").toFile());
      Files.writeString(footage.resolve("c" + camera + "_1.txt"), "0 0.5 0.5 0.4 0.4");
    }
  }

  /** Puts a tiny finder into the model cache, in the place of a default one. */
  private static void cache(String model, String file, String finder) throws IOException {
    Path folder = Path.of(System.getenv("HF_HUB_CACHE"), "models--" + model);
    Files.writeString(Files.createDirectories(folder.resolve("refs")).resolve("main"), "0");
    Files.copy(
        FIXTURES.resolve("tiny-finders").resolve(finder),
        Files.createDirectories(folder.resolve("snapshots/0")).resolve(file),
        REPLACE_EXISTING);
  }

  private static String run(Consumer<String[]> example, Object... arguments) {
    PrintStream console = System.out;
    var printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true, UTF_8));
    try {
      example.accept(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
    } finally {
      System.setOut(console);
    }
    return printed.toString(UTF_8).strip();
  }
}
