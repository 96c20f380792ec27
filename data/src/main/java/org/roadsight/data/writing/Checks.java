package org.roadsight.data.writing;

import static org.roadsight.data.writing.Fault.Check.DUPLICATE;
import static org.roadsight.data.writing.Fault.Check.GIVE_AWAY;
import static org.roadsight.data.writing.Fault.Check.UNCLEAR;
import static org.roadsight.data.writing.Fault.Check.WORDING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** Gives each caption and question about a frame the first fault that it has, if any. */
public final class Checks {
  private static final double NEARLY_THE_SAME = 0.8;
  private static final int FEWEST_CAPTION_WORDS = 3;
  private static final Pattern OF_THE_PROMPT =
      Pattern.compile(
          "(?i)\\b(?:caption|description|annotat\\w+|labell?ed|labels|bounding box)\\b");
  private static final Pattern LEADING =
      Pattern.compile(
          "(?i)^\\w+n['’]t\\b|,\\s*(?:right|correct|\\w+n['’]t (?:it|they|there))\\?"
              + "|\\b(?:obviously|surely|given that|considering that)\\b|\\(\\s*(?:yes|no)\\s*\\)");
  private static final Pattern PARTS = Pattern.compile("(?i)[.,;]|\\b(?:since|because|given)\\b");
  private static final Pattern CLOSED =
      Pattern.compile(
          "(?i)(?:^|[,.]\\s*)(?:is|are|was|were|do|does|did|has|have|had|can|could|will|would"
              + "|should|may|might|must)\\b[^.?]*\\?$");

  private final Taxonomy taxonomy;
  private final Claims claims;

  public Checks(Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
    this.claims = new Claims(taxonomy);
  }

  public Optional<Fault> caption(String text, Scene scene) {
    List<String> sentences = Prose.sentences(text);
    return statement(text, scene)
        .or(
            () ->
                when(
                    Set.copyOf(sentences).size() < sentences.size(), WORDING, "repeats a sentence"))
        .or(() -> when(OF_THE_PROMPT.matcher(text).find(), WORDING, "speaks of its prompt"))
        .or(
            () ->
                when(
                    Prose.contentWords(text).size() < FEWEST_CAPTION_WORDS,
                    WORDING,
                    "says too little"));
  }

  /** As {@link #caption}, and it must name something that the labels show, which is its purpose. */
  public Optional<Fault> optimizedCaption(String text, Scene scene) {
    List<SceneClass> shown =
        taxonomy.classes().stream().filter(of -> scene.presence(of) == Presence.YES).toList();
    boolean namesAny =
        claims
            .ofStatement(text)
            .anyMatch(
                it -> it.holds() && shown.stream().anyMatch(of -> of.name().equals(it.name())));
    return caption(text, scene)
        .or(
            () ->
                when(!shown.isEmpty() && !namesAny, WORDING, "names nothing that the labels show"));
  }

  /**
   * Checks one writer's questions about a frame. A draft that has a fault already keeps it.
   *
   * @param byRule the frame's template questions, which are not to be asked again
   */
  public List<Draft> questions(List<Draft> drafts, Scene scene, List<Sample> byRule) {
    List<String> asked = new ArrayList<>();
    byRule.forEach(sample -> asked.add(Prose.sentences(sample.wording()).getFirst()));
    List<Draft> checked = new ArrayList<>();
    for (Draft draft : drafts) {
      Optional<Fault> fault =
          Optional.ofNullable(draft.fault())
              .or(() -> giveAway(draft.question()))
              .or(() -> answer(draft.question(), draft.response(), scene))
              .or(() -> duplicate(draft.question(), asked));
      checked.add(draft.with(fault));
      if (fault.isEmpty()) {
        asked.add(draft.question());
      }
    }
    return checked;
  }

  Optional<Fault> statement(String text, Scene scene) {
    return new LabelCheck(scene, taxonomy).firstFault(claims.ofStatement(text));
  }

  private Optional<Fault> answer(String question, Response response, Scene scene) {
    if (!CLOSED.matcher(question).find()) {
      return Optional.of(new Fault(UNCLEAR, "is not a yes-or-no question"));
    }
    if (response.yes() == null) {
      return Optional.of(new Fault(UNCLEAR, "is answered with neither yes nor no"));
    }
    Stream<Claim> all =
        Stream.concat(
            claims.ofAnswer(question, response.yes()), claims.ofStatement(response.text()));
    return new LabelCheck(scene, taxonomy).firstFault(all);
  }

  private Optional<Fault> giveAway(String question) {
    return when(LEADING.matcher(question).find(), GIVE_AWAY, "hints at its answer")
        .or(() -> when(OF_THE_PROMPT.matcher(question).find(), GIVE_AWAY, "refers to the prompt"))
        .or(
            () ->
                when(
                    claims.begsItself(question) || saysItTwice(question),
                    GIVE_AWAY,
                    "states what it asks"));
  }

  /** As "The road is wet. Is the road wet?" does. */
  private static boolean saysItTwice(String question) {
    List<List<String>> parts =
        PARTS.splitAsStream(question).map(Prose::contentWords).filter(it -> !it.isEmpty()).toList();
    return parts.size() == 2
        && (parts.getFirst().containsAll(parts.getLast())
            || parts.getLast().containsAll(parts.getFirst()));
  }

  private static Optional<Fault> duplicate(String question, List<String> asked) {
    return asked.stream()
        .filter(other -> Prose.overlap(question, other) >= NEARLY_THE_SAME)
        .findFirst()
        .map(other -> new Fault(DUPLICATE, "repeats \"" + other + "\""));
  }

  private static Optional<Fault> when(boolean found, Fault.Check check, String reason) {
    return found ? Optional.of(new Fault(check, reason)) : Optional.empty();
  }
}
