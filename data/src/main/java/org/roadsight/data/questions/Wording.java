package org.roadsight.data.questions;

import java.util.List;
import java.util.random.RandomGenerator;
import org.roadsight.data.samples.Reference;

/** Puts the question to a fact in words. Which words is chance, never the answer. */
final class Wording {
  private Wording() {}

  static String of(Template template, Fact fact, Templates templates, RandomGenerator random) {
    String text = any(template, random);
    if (!fact.about().isEmpty()) {
      Templates.Phrase first = templates.phrase(fact.about().getFirst());
      text =
          text.replace("{one}", first.one())
              .replace("{many}", first.many())
              .replace("{other}", templates.phrase(fact.about().getLast()).one());
    }
    return switch (fact.reference()) {
      case Reference.Names(var _, var options) ->
          text.replace("{options}", String.join(", ", options));
      case Reference.Choice(var _, var options) ->
          // Small models favour one place in a list, so neither end always holds the same option.
          text.replace(
              "{options}", list(random.nextBoolean() ? options : options.reversed(), "or"));
      default -> text;
    };
  }

  /** One of the template's wordings, with its slots unfilled. */
  static String any(Template template, RandomGenerator random) {
    return template.wordings().get(random.nextInt(template.wordings().size()));
  }

  /** As in "a, b and c". */
  static String list(List<String> items, String conjunction) {
    String allButLast = String.join(", ", items.subList(0, items.size() - 1));
    return (items.size() > 1 ? allButLast + " " + conjunction + " " : "") + items.getLast();
  }
}
