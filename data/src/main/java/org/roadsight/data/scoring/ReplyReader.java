package org.roadsight.data.scoring;

import static org.roadsight.data.scoring.Vocabulary.DENIALS;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Taxonomy;

/**
 * Reads a reply as a person would. It looks at the kind of answer that was asked for and at the
 * options on offer, never at the right answer. A refusal or a hedge is not an answer.
 */
public final class ReplyReader {
  private static final Set<String> YES = Set.of("yes", "yeah", "yep", "true", "correct");
  private static final Set<String> NO = Set.of("no", "nope", "false");

  /** How some models write that there is none. */
  private static final Box NO_BOX = new Box(0, 0, 0, 0);

  /** How models that answer in JSON write it. */
  private static final Pattern EMPTY_LIST =
      Pattern.compile("(?:```(?:json)?+)?+\\s*+\\[\\s*+]\\s*+(?:```)?+");

  private final Taxonomy taxonomy;
  private final Vocabulary vocabulary;

  public ReplyReader(Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
    this.vocabulary = new Vocabulary(taxonomy);
  }

  /** The answer that the reply gives, if it gives one. */
  public Optional<? extends Reference> read(Sample sample, Answer answer) {
    if (sample.reference() instanceof Reference.Boxes) {
      List<Box> boxes = WrittenBoxes.in(answer.text(), answer.cutOff(), answer.coordinates());
      if (!boxes.isEmpty() || EMPTY_LIST.matcher(answer.text().strip()).matches()) {
        return Optional.of(
            new Reference.Boxes(boxes.stream().filter(box -> !box.equals(NO_BOX)).toList()));
      }
    }
    Words words = Words.of(WrittenBoxes.without(answer.text()));
    if (Hedges.saysYesAndNo(words.before("because"))) {
      return Optional.empty();
    }
    boolean numberAsked =
        sample.reference() instanceof Reference.Count
            || sample.reference() instanceof Reference.Cameras;
    if (!Hedges.in(words.before("because"), numberAsked)) {
      return read(sample, answer, words);
    }
    Words firm = Hedges.firmPart(words, numberAsked);
    return commits(firm, sample) ? read(sample, answer, firm) : Optional.empty();
  }

  private Optional<? extends Reference> read(Sample sample, Answer answer, Words words) {
    return switch (sample.reference()) {
      case Reference.YesNo _ -> yesOrNo(words, sample).map(Reference.YesNo::new);
      case Reference.Count _ -> count(words, sample.subject()).map(Reference.Count::new);
      case Reference.Choice(var _, var options) -> choice(words, options);
      case Reference.Names(var _, var options) -> names(words, options);
      case Reference.Boxes _ ->
          Optional.of(new Reference.Boxes(List.of()))
              .filter(_ -> presence(words, sample.subject()).equals(Optional.of(false)));
      case Reference.Cameras(var _, var shown) -> CameraReader.read(answer.text(), shown);
      case Reference.Risks risks ->
          new RiskReader(taxonomy, vocabulary).read(answer.text(), risks.scope());
      case Reference.Text _, Reference.Unscorable _ ->
          Optional.of(new Reference.Text(answer.text()));
    };
  }

  /** Beside a hedge, only a plain verdict counts, or a denial or count of the very thing asked. */
  private boolean commits(Words firm, Sample sample) {
    List<Mention> mentions = mentions(firm, sample.subject());
    boolean denied = mentions.stream().anyMatch(Mention::denied);
    return switch (sample.reference()) {
      case Reference.YesNo _ ->
          denied || ((YES.contains(firm.at(0)) || NO.contains(firm.at(0))) && !firm.isWordAt(1));
      case Reference.Count _ ->
          denied
              || mentions.stream()
                  .flatMapToInt(it -> it.numberAt().stream())
                  .anyMatch(at -> firm.numberAt(at).isPresent());
      case Reference.Boxes _ -> denied;
      default -> false;
    };
  }

  private List<Mention> mentions(Words words, String subject) {
    return vocabulary.mentions(words, List.of(subject)).stream()
        .filter(mention -> isKindOf(mention.name(), subject))
        .toList();
  }

  private Optional<Boolean> yesOrNo(Words words, Sample sample) {
    for (int index = 0; index < words.size(); index++) {
      // Inside a sentence, "no" is a verdict only when no word follows it.
      if (index == 0 || !words.isWordAt(index + 1)) {
        if (YES.contains(words.at(index)) || NO.contains(words.at(index))) {
          return Optional.of(YES.contains(words.at(index)) != words.at(index - 1).equals("not"));
        }
      }
    }
    // "There is a bus" answers whether there is one, but not whether there are more than three.
    return sample.task() == Task.REASONING ? Optional.empty() : presence(words, sample.subject());
  }

  private Optional<Boolean> presence(Words words, String subject) {
    List<Mention> mentions = mentions(words, subject);
    if (!mentions.isEmpty()) {
      return Optional.of(mentions.stream().anyMatch(mention -> !mention.denied()));
    }
    return denies(words) ? Optional.of(false) : Optional.empty();
  }

  private Optional<Integer> count(Words words, String subject) {
    List<Mention> counted =
        vocabulary.mentions(words, List.of()).stream()
            .filter(mention -> mention.denied() || mention.numberAt().isPresent())
            .toList();
    return counted.stream()
        .filter(mention -> mention.name().equals(subject))
        .findFirst()
        .map(mention -> number(words, mention))
        .or(() -> loneNumber(words, counted))
        .or(
            () ->
                counted.stream()
                    .filter(mention -> isKindOf(mention.name(), subject))
                    .map(mention -> number(words, mention))
                    .reduce(Integer::sum))
        .or(() -> Optional.of(0).filter(_ -> counted.isEmpty() && denies(words)));
  }

  private static int number(Words words, Mention mention) {
    return mention.denied() ? 0 : words.numberAt(mention.numberAt().orElseThrow()).orElse(1);
  }

  /** The first number that does not count something by name. */
  private static Optional<Integer> loneNumber(Words words, List<Mention> counted) {
    BitSet taken = new BitSet();
    counted.forEach(mention -> mention.numberAt().ifPresent(taken::set));
    return IntStream.range(0, words.size())
        .filter(index -> !taken.get(index))
        .flatMap(index -> words.numberAt(index).stream())
        .boxed()
        .findFirst();
  }

  private Optional<Reference.Choice> choice(Words words, List<String> options) {
    List<String> chosen = affirmed(words.before("than").before("because"), options);
    return chosen.size() == 1
        ? Optional.of(new Reference.Choice(chosen.getFirst(), options))
        : Optional.empty();
  }

  private Optional<Reference.Names> names(Words words, List<String> options) {
    List<String> named = affirmed(words, options);
    return named.isEmpty() && !denies(words)
        ? Optional.empty()
        : Optional.of(new Reference.Names(named, options));
  }

  private List<String> affirmed(Words words, List<String> options) {
    List<Mention> mentions = vocabulary.mentions(words, options);
    return options.stream()
        .filter(
            option ->
                mentions.stream()
                    .anyMatch(mention -> !mention.denied() && isKindOf(mention.name(), option)))
        .toList();
  }

  private static boolean denies(Words words) {
    return words.list().stream().anyMatch(DENIALS::contains);
  }

  private boolean isKindOf(String name, String kind) {
    return name.equals(kind) || taxonomy.find(kind).filter(of -> of.includes(name)).isPresent();
  }
}
