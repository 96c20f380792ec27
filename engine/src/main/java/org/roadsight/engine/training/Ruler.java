package org.roadsight.engine.training;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.engine.models.Prefix;
import org.roadsight.engine.training.Example.Exchange;

/**
 * Measures exchanges against the most tokens that one may have, with its pictures and its answer.
 *
 * @param limit lowered to what the model reads
 */
public record Ruler(BaseModel model, int limit) {
  public Ruler {
    limit = Math.min(limit, model.family().contextLength());
  }

  /** The tokens of each exchange. */
  public List<Integer> lengths(Example example) {
    Prefix prefix = model.prepare(example.prefix());
    return example.exchanges().stream().map(exchange -> length(prefix, exchange)).toList();
  }

  /** The exchanges as rounds of a conversation. One that would pass the limit opens the next. */
  public Example asConversation(Example example) {
    Prefix prefix = model.prepare(example.prefix());
    List<Exchange> rounds = new ArrayList<>();
    for (Exchange alone : example.exchanges()) {
      Exchange round = rounds.isEmpty() ? alone : after(rounds.getLast(), alone);
      rounds.add(length(prefix, round) <= limit ? round : alone);
    }
    return new Example(example.prefix(), rounds);
  }

  private static Exchange after(Exchange earlier, Exchange next) {
    return new Exchange(
        Stream.of(earlier.turns(), List.of(earlier.answer(), next.question()))
            .flatMap(List::stream)
            .toList(),
        next.answer());
  }

  private int length(Prefix prefix, Exchange exchange) {
    return model.prompt(prefix, exchange.turns()).ids().length()
        + Loss.targets(model, exchange).length;
  }
}
