package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScoreAnswersTest {
  @Test
  void oneRightAnswerOfTwoScoresAHalf(@TempDir Path folder) throws IOException {
    String answers =
        """
        {"id": "1", "image": "a.jpg", "task": "recognition", "question": "Is there a car?", "answer": "Yes", "prediction": "Yes."}
        {"id": "2", "image": "b.jpg", "task": "recognition", "question": "Is there a bus?", "answer": "No", "prediction": "Yes."}
        """;
    Path file = Files.writeString(folder.resolve("tuned.jsonl"), answers);

    assertEquals(0.5, ScoreAnswers.average(file).value().orElseThrow());
  }

  @Test
  void resolvedClassPathHasNoLibtorchNorAnyOtherRuntimeForModels() {
    List<String> jars =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> new File(entry).getName())
            .toList();
    String heavy = "(pytorch|javacpp|openblas|opencv|ffmpeg|onnxruntime|tokenizers)-.*";

    assertTrue(jars.stream().anyMatch(jar -> jar.startsWith("guava-")), jars::toString);
    assertEquals(List.of(), jars.stream().filter(jar -> jar.matches(heavy)).toList());
  }
}
