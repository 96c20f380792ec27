package org.roadsight.data.questions;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.TimePeriod;
import org.roadsight.data.text.Article;

/** One sentence with all that the labels prove: "A highway at night with 2 cars and fog." */
final class Captions {
  private Captions() {}

  static Stream<Fact> describe(Evidence frame) {
    Scene scene = frame.scene();
    List<String> things =
        frame.asked().stream()
            .filter(of -> frame.presence(of) == Presence.YES)
            .filter(of -> ClassFacts.names(frame, frame.kindsOf(of), Presence.YES).isEmpty())
            .map(of -> thing(frame, of))
            .toList();
    String road = scene.roadType().orElse(null) == RoadType.HIGHWAY ? "A highway" : "A road";
    String time =
        scene.timePeriod().map(it -> it == TimePeriod.DAY ? " by day" : " at night").orElse("");
    if (things.isEmpty()) {
      return Stream.empty();
    }
    String caption = road + time + " with " + Wording.list(things, "and") + ".";
    return Stream.of(Fact.aboutScene(new Reference.Text(caption)));
  }

  private static String thing(Evidence frame, SceneClass of) {
    Templates.Phrase phrase = frame.templates().phrase(of);
    OptionalInt count = frame.scene().count(of);
    if (of.counted() && count.isPresent()) {
      return count.getAsInt() + " " + (count.getAsInt() == 1 ? phrase.one() : phrase.many());
    }
    if (phrase.one().equals(phrase.many()) || frame.boxes(of).size() > 1) {
      return phrase.many();
    }
    return Article.before(phrase.one());
  }
}
