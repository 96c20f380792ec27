package org.roadsight.data.writing;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Size;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scene.TimePeriod;

/** Labels and template questions as a writer is told them. */
public final class Facts {
  private static final Coordinates UNUSED = new Coordinates(Profile.UNKNOWN, new Size(1, 1));

  private Facts() {}

  /** What the labels prove to be there: "It is night. The picture shows 2 cars, rain." */
  public static String labels(Scene scene, Taxonomy taxonomy) {
    List<String> sentences = new ArrayList<>();
    scene
        .timePeriod()
        .ifPresent(it -> sentences.add(it == TimePeriod.DAY ? "It is day." : "It is night."));
    scene
        .roadType()
        .filter(RoadType.HIGHWAY::equals)
        .ifPresent(_ -> sentences.add("The road is a highway."));
    List<String> things =
        taxonomy.classes().stream()
            .filter(of -> scene.presence(of) == Presence.YES)
            .filter(
                of ->
                    taxonomy.subcategories(of).stream()
                        .allMatch(it -> scene.presence(it) != Presence.YES))
            .map(of -> thing(scene, of))
            .toList();
    if (!things.isEmpty()) {
      sentences.add("The picture shows " + String.join(", ", things) + ".");
    }
    return String.join(" ", sentences);
  }

  /** One to a line. Boxes are left out, since a writer would copy their numbers. */
  public static String answers(List<Sample> byRule) {
    return byRule.stream()
        .filter(it -> it.task().isScored() && !(it.reference() instanceof Reference.Boxes))
        .map(it -> line(it.question(UNUSED), it.answer(UNUSED)))
        .collect(joining("\n"));
  }

  /** The written questions that reviewers have accepted, one to a line. */
  public static String accepted(List<Item> items) {
    return items.stream()
        .filter(it -> it.kind().isYesOrNo() && it.state() == State.ACCEPTED)
        .map(it -> line(it.question(), it.references().getFirst().text()))
        .collect(joining("\n"));
  }

  private static String line(String question, String answer) {
    return "Q: " + question + " A: " + answer;
  }

  private static String thing(Scene scene, SceneClass of) {
    OptionalInt count = scene.count(of);
    if (of.counted() && count.isPresent()) {
      return count.getAsInt() + " " + (count.getAsInt() == 1 ? of.name() : of.plural());
    }
    return scene.boxes(of).size() > 1 ? of.plural() : of.name();
  }
}
