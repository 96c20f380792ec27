package org.roadsight.engine.deberta;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.checkpoint.Settings;
import org.roadsight.engine.checkpoint.Tokenizer;
import org.roadsight.engine.deberta.DisentangledAttention.Places;
import org.roadsight.engine.layers.Layer;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;

/**
 * A DeBERTa-v3 checkpoint with a head that classifies a whole text, such as wayveai/Lingo-Judge.
 */
public final class TextClassifier implements AutoCloseable {
  public static final List<String> FILES =
      List.of(Checkpoint.CONFIG, Checkpoint.TOKENIZER, Checkpoint.WEIGHTS);

  private final Backend backend;
  private final Memory memory = new Memory();
  private final Settings config;
  private final Parameters parameters;
  private final Distances distances;
  private final Tensor words;
  private final Layer wordNorm;
  private final List<BiFunction<Tensor, Places, Tensor>> layers;
  private final Layer head;
  private final Tokenizer tokenizer;

  public TextClassifier(Checkpoint checkpoint, Backend backend) {
    this.backend = backend;
    config = checkpoint.config();
    requireVersionThree(checkpoint);
    parameters = Parameters.forAnswering(checkpoint.weights(), null, backend, memory).fine();
    int furthest = config.integer("max_relative_positions", -1);
    distances =
        new Distances(
            config.integer("position_buckets"),
            furthest > 0 ? furthest : config.integer("max_position_embeddings"));
    words = parameters.table("deberta.embeddings.word_embeddings");
    wordNorm = norm("deberta.embeddings");
    layers =
        Scope.value(
            () -> {
              Tensor embedded =
                  norm("deberta.encoder")
                      .forward(parameters.vector("deberta.encoder.rel_embeddings.weight"));
              return IntStream.range(0, config.integer("num_hidden_layers"))
                  .mapToObj(index -> layer("deberta.encoder.layer." + index, embedded))
                  .toList();
            });
    head =
        parameters
            .activated("pooler.dense", config.text("pooler_hidden_act", "gelu"))
            .then(parameters.linear("classifier"));
    tokenizer = checkpoint.tokenizer();
  }

  /** One for each class. The text is cut so that, with its two markers, it fits the limit. */
  public float[] logits(String text, int mostTokens) {
    int[] tokens =
        Stream.of(
                IntStream.of(tokenizer.id("[CLS]")),
                Arrays.stream(tokenizer.encode(text)).limit(mostTokens - 2L),
                IntStream.of(tokenizer.id("[SEP]")))
            .flatMapToInt(part -> part)
            .toArray();
    return Scope.value(
        () -> {
          var places =
              new Places(
                  backend.indices(distances.places(tokens.length, (query, _) -> query)),
                  backend.indices(distances.places(tokens.length, (_, key) -> key)));
          Tensor input = wordNorm.forward(words.rows(backend.indices(tokens)).toFloat());
          Tensor hidden =
              Scope.chain(input, layers.size(), (index, x) -> layers.get(index).apply(x, places));
          return head.forward(hidden.rows(backend.indices(new int[] {0}))).floats();
        });
  }

  @Override
  public void close() {
    tokenizer.close();
    memory.close();
  }

  private BiFunction<Tensor, Places, Tensor> layer(String name, Tensor distanceEmbeddings) {
    String self = name + ".attention.self.";
    var attention =
        new DisentangledAttention(
            parameters.linear(self + "query_proj", self + "key_proj", self + "value_proj"),
            config.integer("num_attention_heads"),
            distanceEmbeddings,
            memory);
    Layer mix = parameters.linear(name + ".attention.output.dense");
    Layer attentionNorm = norm(name + ".attention.output");
    Layer mlp =
        parameters
            .activated(name + ".intermediate.dense", config.text("hidden_act"))
            .then(parameters.linear(name + ".output.dense"));
    Layer mlpNorm = norm(name + ".output");
    return (input, places) -> {
      Tensor x = attentionNorm.forward(input.plus(mix.forward(attention.forward(input, places))));
      return mlpNorm.forward(x.plus(mlp.forward(x)));
    };
  }

  private Layer norm(String module) {
    return parameters.layerNorm(module + ".LayerNorm", config.number("layer_norm_eps", 1e-7));
  }

  private static void requireVersionThree(Checkpoint checkpoint) {
    Settings config = checkpoint.config();
    String terms = config.json().path("pos_att_type").toString();
    if (!config.text("model_type", "").equals("deberta-v2")
        || !config.flag("share_att_key", false)
        || config.flag("position_biased_input", true)
        || config.integer("type_vocab_size", 0) > 0
        || config.integer("conv_kernel_size", 0) > 0
        || !(terms.contains("c2p") && terms.contains("p2c"))
        || !checkpoint.weights().names().contains("classifier.weight")) {
      throw new RoadsightException(
          checkpoint.folder()
              + " is not a DeBERTa-v3 classifier. Name one that is, such as wayveai/Lingo-Judge.");
    }
  }
}
