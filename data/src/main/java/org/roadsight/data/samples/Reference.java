package org.roadsight.data.samples;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Box;

/** The right answer to a question. Its kind decides how a reply is read and marked. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public sealed interface Reference {
  /** The shortest text that says this answer: what a model is trained to write. */
  String write(Coordinates coordinates);

  /** Whether this answers a count, a place or a list with "there is none". */
  default boolean saysNone() {
    return false;
  }

  /** The right answers to an open question, which only a judge or a text metric can mark. */
  default List<String> texts() {
    return List.of();
  }

  record YesNo(boolean yes) implements Reference {
    @Override
    public String write(Coordinates coordinates) {
      return yes ? "Yes." : "No.";
    }
  }

  record Count(int count) implements Reference {
    @Override
    public String write(Coordinates coordinates) {
      return count + ".";
    }

    @Override
    public boolean saysNone() {
      return count == 0;
    }
  }

  /** The one right option among those that the question offers. */
  record Choice(String right, List<String> options) implements Reference {
    public Choice {
      checkArgument(options.contains(right), "%s is not among %s", right, options);
      options = List.copyOf(options);
    }

    @Override
    public String write(Coordinates coordinates) {
      return sentence(right);
    }
  }

  /** Those of the offered classes that are in the picture, which may be none. */
  record Names(List<String> names, List<String> options) implements Reference {
    public Names {
      checkArgument(options.containsAll(names), "%s are not among %s", names, options);
      names = List.copyOf(names);
      options = List.copyOf(options);
    }

    @Override
    public String write(Coordinates coordinates) {
      return sentence(names.isEmpty() ? "none" : String.join(", ", names));
    }

    @Override
    public boolean saysNone() {
      return names.isEmpty();
    }
  }

  /** Every box that was asked for, which may be none. Their order does not count. */
  record Boxes(List<Box> boxes) implements Reference {
    public Boxes {
      boxes = List.copyOf(boxes);
    }

    @Override
    public String write(Coordinates coordinates) {
      return boxes.isEmpty()
          ? "None."
          : boxes.stream().map(coordinates::write).collect(joining(" "));
    }

    @Override
    public boolean saysNone() {
      return boxes.isEmpty();
    }
  }

  /** Those of the shown cameras that see a risk, which may be none. */
  record Cameras(List<String> risky, List<String> shown) implements Reference {
    /** Word for word what LTD's files say, since its scorer takes nothing else. */
    public static final String NO_RISK = "There are no obvious risks in these images.";

    public Cameras {
      checkArgument(shown.containsAll(risky), "%s are not among %s", risky, shown);
      risky = List.copyOf(risky);
      shown = List.copyOf(shown);
    }

    @Override
    public String write(Coordinates coordinates) {
      return risky.isEmpty() ? NO_RISK : String.join(", ", risky);
    }

    @Override
    public boolean saysNone() {
      return risky.isEmpty();
    }
  }

  /**
   * What the shown cameras see of the factors that were asked about, which may be nothing. A rule
   * can mark a reply by the fields of the risks, and a judge by the texts.
   *
   * @param texts of several right answers, the first is the one that is taught
   */
  record Risks(List<Risk> risks, Scope scope, List<String> texts) implements Reference {
    private static final String NONE = "No camera shows any of these risks.";

    /**
     * What a reply may name, right or wrong.
     *
     * @param directions all that the cameras have zones for
     */
    public record Scope(List<String> cameras, List<Factor> factors, List<String> directions) {}

    /** A factor that was asked about, and the classes that it stands for. */
    public record Factor(String name, List<String> causes) {}

    public Risks {
      checkArgument(!texts.isEmpty(), "no answer");
      risks = List.copyOf(risks);
      texts = List.copyOf(texts);
    }

    /** In the words of the rule. */
    public Risks(List<Risk> risks, Scope scope) {
      this(risks, scope, List.of(risks.isEmpty() ? NONE : Risk.describe(risks)));
    }

    /** The same risks in the words of writers or reviewers. */
    public Risks saying(List<String> otherTexts) {
      return new Risks(risks, scope, otherTexts);
    }

    @Override
    public String write(Coordinates coordinates) {
      return texts.getFirst();
    }

    @Override
    public boolean saysNone() {
      return risks.isEmpty();
    }
  }

  /** Free text. Of several right answers, the first is the one that is taught. */
  record Text(List<String> texts) implements Reference {
    public Text {
      checkArgument(!texts.isEmpty(), "no answer");
      texts = List.copyOf(texts);
    }

    public Text(String text) {
      this(List.of(text));
    }

    @Override
    public String write(Coordinates coordinates) {
      return texts.getFirst();
    }
  }

  /** A published answer that does not say what was asked, such as a place without a box. */
  record Unscorable(String reason) implements Reference {
    @Override
    public String write(Coordinates coordinates) {
      return "";
    }
  }

  private static String sentence(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1) + ".";
  }
}
