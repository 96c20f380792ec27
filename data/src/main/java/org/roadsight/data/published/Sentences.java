package org.roadsight.data.published;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.ReplyReader;
import org.roadsight.data.scoring.Vocabulary;
import org.roadsight.data.scoring.Words;
import org.roadsight.data.scoring.WrittenBoxes;

/**
 * Reads published sentences with the reader of models' replies, so that a model which says the
 * published answer word for word is always right.
 */
final class Sentences {
  static final Taxonomy TAXONOMY = Taxonomy.standard();

  private static final ReplyReader READER = new ReplyReader(TAXONOMY);
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final Vocabulary VOCABULARY = new Vocabulary(TAXONOMY);
  private static final Pattern ASKED_FOR =
      Pattern.compile(
          "\\b(?:how many|any|number of|there(?: an?)?) (?!an?\\b|any\\b|in\\b)([a-z]+)");

  private Sentences() {}

  /**
   * The answer as a reference of the same kind as the example, whose options it takes.
   *
   * @param subject the class that is asked about
   */
  static Reference read(Published published, Task task, String subject, Reference example) {
    var question = new Sample(List.of(), task, "", "", subject, "", example, Provenance.IMPORTED);
    Coordinates scale = published.scale();
    String text = example instanceof Reference.Boxes ? published.answer() : withoutBoxes(published);
    return READER
        .read(question, new Answer(text, false, scale))
        .map(Reference.class::cast)
        .orElseGet(() -> new Reference.Unscorable("its published answer " + lack(example)));
  }

  /** Most answers have too few digits for a box, and are spared the search for one. */
  static List<WrittenBoxes.Numbers> numbers(String answer) {
    return DIGITS.countIn(answer) < 4 ? List.of() : WrittenBoxes.numbers(answer);
  }

  static List<Published.Span> spans(List<WrittenBoxes.Numbers> boxes, Coordinates scale) {
    return boxes.stream()
        .map(it -> new Published.Span(it.start(), it.end(), it.box(scale)))
        .toList();
  }

  /** The first class that a question names; else the word for what it asks about, if any. */
  static String subject(String question) {
    Matcher asked = ASKED_FOR.matcher(Ascii.toLowerCase(question));
    return classes(question).stream()
        .map(SceneClass::name)
        .findFirst()
        .orElseGet(() -> asked.find() ? asked.group(1) : Sample.SCENE);
  }

  static List<SceneClass> classes(String question) {
    return VOCABULARY.mentions(Words.of(question), List.of()).stream()
        .flatMap(mention -> TAXONOMY.find(mention.name()).stream())
        .distinct()
        .toList();
  }

  private static String withoutBoxes(Published published) {
    var text = new StringBuilder(published.answer());
    published.boxes().reversed().forEach(span -> text.delete(span.start(), span.end()));
    return text.toString();
  }

  private static String lack(Reference example) {
    return switch (example) {
      case Reference.YesNo _ -> "is neither yes nor no";
      case Reference.Count _ -> "has no count";
      case Reference.Boxes _ -> "has no box";
      case Reference.Choice _ -> "takes none of the options";
      case Reference.Cameras _ -> "names no camera that is shown";
      default -> "names no class";
    };
  }
}
