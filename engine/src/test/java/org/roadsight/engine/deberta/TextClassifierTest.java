package org.roadsight.engine.deberta;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.roadsight.engine.Tiny;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Precision;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TextClassifierTest {
  private static final Path FOLDER = Path.of("../fixtures/tiny-deberta");
  private final Backend backend = Tiny.backend(Precision.FP32);

  @Test
  void logitsAreThoseOfTransformersEvenForATextThatIsCut() {
    JsonNode expected = JsonMapper.shared().readTree(FOLDER.resolve("expected.json"));

    assertThat(expected).hasSize(3);
    try (var classifier = new TextClassifier(new Checkpoint(FOLDER), backend)) {
      expected.forEachEntry(
          (text, logit) ->
              assertThat(classifier.logits(text, 128))
                  .containsExactly(new float[] {logit.asFloat()}, within(1e-4f)));
    }
  }

  @Test
  void anotherKindOfModelIsRefused() {
    var other = new Checkpoint(FOLDER.resolveSibling("tiny-detr"));

    assertThatThrownBy(() -> new TextClassifier(other, backend))
        .hasMessageContaining("not a DeBERTa-v3 classifier");
  }
}
