package org.roadsight.engine.deberta;

import static org.roadsight.engine.tensor.Functions.softmax;

import java.util.List;
import org.roadsight.engine.layers.Layer;
import org.roadsight.engine.tensor.Memory;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.engine.tensor.Tensor;

/**
 * Scores two tokens by their contents, and by the content of each against their distance (He et
 * al., 2021, equation 4).
 */
final class DisentangledAttention {
  /** Where each pair of tokens finds its distance, among the scores of its query and of its key. */
  record Places(Tensor ofQueries, Tensor ofKeys) {}

  private final Layer projection;
  private final int heads;

  /** The queries and the keys of all distances, each [heads, head size, distances]. */
  private final List<Tensor> distances;

  /** The projection gives queries, keys and values side by side. */
  DisentangledAttention(Layer projection, int heads, Tensor distanceEmbeddings, Memory memory) {
    this.projection = projection;
    this.heads = heads;
    this.distances =
        Scope.value(
            () ->
                project(distanceEmbeddings).subList(0, 2).stream()
                    .map(it -> memory.keep(it.permute(0, 2, 1).copy()))
                    .toList());
  }

  /** Hidden states [tokens, width] in and out. */
  Tensor forward(Tensor x, Places places) {
    List<Tensor> parts = project(x);
    Tensor queries = parts.get(0);
    Tensor keys = parts.get(1);
    Tensor scores =
        queries
            .matmul(keys.permute(0, 2, 1))
            .plus(pick(queries.matmul(distances.get(1)), places.ofQueries()))
            .plus(pick(keys.matmul(distances.get(0)), places.ofKeys()));
    Tensor weights = softmax(scores.times(1 / Math.sqrt(3.0 * queries.size(2))));
    return weights.matmul(parts.get(2)).permute(1, 0, 2).reshape(x.shape());
  }

  /** Each [heads, tokens, head size]. */
  private List<Tensor> project(Tensor x) {
    return projection
        .forward(x)
        .reshape(x.size(0), 3L * heads, -1)
        .permute(1, 0, 2)
        .split(0, heads, heads, heads);
  }

  /** From [heads, tokens, distances] to [heads, tokens, tokens]. */
  private Tensor pick(Tensor scores, Tensor places) {
    int tokens = scores.size(1);
    return scores
        .reshape(heads, -1)
        .transpose()
        .rows(places)
        .transpose()
        .reshape(heads, tokens, tokens);
  }
}
