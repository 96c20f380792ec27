package org.roadsight.engine.training;

import com.google.common.primitives.Floats;
import com.google.common.primitives.Ints;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.roadsight.engine.layers.Decoder;
import org.roadsight.engine.layers.History;
import org.roadsight.engine.layers.Parameters;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.loading.Features;
import org.roadsight.engine.models.Family.Projector;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Functions;
import org.roadsight.engine.tensor.Gradients;
import org.roadsight.engine.tensor.Tape;
import org.roadsight.engine.tensor.Tensor;
import org.roadsight.engine.training.Example.Exchange;
import org.roadsight.engine.training.Hyperparameters.Weighting;
import org.roadsight.engine.tree.Token;
import org.roadsight.engine.tree.TokenTree;

/**
 * Cross-entropy on answers and their end tokens. The mean is over the whole batch, so the gradient
 * is the same however the questions fall into examples and trees.
 */
final class Loss {
  private final BaseModel model;
  private final Weighting weighting;
  private final Projector projector;
  private final Decoder decoder;

  Loss(BaseModel model, Parameters parameters, Weighting weighting) {
    this.model = model;
    this.weighting = weighting;
    projector = model.family().projector(parameters);
    decoder = model.family().decoder(parameters);
  }

  double tokens(List<Example> examples) {
    return examples.stream()
        .flatMap(example -> example.exchanges().stream())
        .flatMapToInt(exchange -> IntStream.range(0, targets(model, exchange).length))
        .mapToDouble(weighting::at)
        .sum();
  }

  /** Returns their part of a mean over so many tokens, and leaves its gradient on the adapter. */
  double accumulate(List<Example> examples, double tokens) {
    return sum(examples, tokens, Tape::differentiate);
  }

  /** The mean alone. Each example is taken from the list once, and is not kept. */
  double measure(List<Example> examples) {
    double sum = 0;
    double tokens = 0;
    for (Example example : examples) {
      sum += sum(List.of(example), 1, Gradients::valueWithout);
      tokens += tokens(List.of(example));
    }
    return sum / tokens;
  }

  private double sum(
      List<Example> examples, double tokens, ToDoubleFunction<Supplier<Tensor>> evaluate) {
    double loss = 0;
    for (Example example : examples) {
      Prefix prefix = model.prepare(example.prefix());
      List<Features> features = model.vision().features(prefix);
      var trees =
          TokenTree.plant(
              example.exchanges(), (tree, exchange) -> add(tree, prefix, exchange, tokens));
      while (trees.hasNext()) {
        TokenTree tree = trees.next().tree();
        loss += evaluate.applyAsDouble(() -> of(tree, features));
      }
    }
    return loss;
  }

  private List<Token> add(TokenTree tree, Prefix prefix, Exchange exchange, double tokens) {
    int[] ids = targets(model, exchange);
    Token question = tree.add(model.prompt(prefix, exchange.turns(), ids.length));
    List<Token> answer = tree.extend(question, ids);
    for (int i = 0; i < answer.size(); i++) {
      answer.get(i).addLossWeight(weighting.at(i) / tokens);
    }
    return answer;
  }

  private Tensor of(TokenTree tree, List<Features> features) {
    Backend backend = model.backend();
    List<Token> targets = tree.tokens().stream().filter(token -> token.lossWeight() > 0).toList();
    List<Token> predictors = targets.stream().map(Token::predictor).toList();
    List<Tensor> pictures = Features.project(features, projector, backend);
    Tensor logits =
        decoder.logits(List.of(tree.tokensToRun(predictors)), pictures, new History(), predictors);

    Tensor ids = backend.indices(targets.stream().mapToInt(Token::id).toArray());
    Tensor weights =
        backend.floats(Floats.toArray(targets.stream().map(Token::lossWeight).toList()), -1);
    return Functions.logProbability(logits, ids).times(weights).sum().times(-1);
  }

  static int[] targets(BaseModel model, Exchange exchange) {
    return Ints.concat(
        model.family().answer(exchange.answer()), new int[] {model.family().endOfAnswer()});
  }
}
