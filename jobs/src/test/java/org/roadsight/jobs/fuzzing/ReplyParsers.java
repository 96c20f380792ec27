package org.roadsight.jobs.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.overlap.Meteor;
import org.roadsight.data.overlap.Overlap;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.ReplyReader;
import org.roadsight.data.writing.JsonReplies;
import org.roadsight.data.writing.Replies;

/** The readers of what models write. */
final class ReplyParsers {
  private static final ReplyReader READER = new ReplyReader(Taxonomy.standard());
  private static final List<String> CAMERAS = List.of("1701", "4701", "north");
  private static final List<Reference> ASKED =
      List.of(
          new Reference.YesNo(true),
          new Reference.Count(2),
          new Reference.Choice("left", List.of("left", "right")),
          new Reference.Names(List.of(), List.of("car", "bus")),
          new Reference.Boxes(List.of()),
          new Reference.Cameras(List.of(), CAMERAS),
          new Risks(
              List.of(),
              new Risks.Scope(
                  CAMERAS,
                  List.of(new Risks.Factor("heavy traffic", List.of("jam"))),
                  List.of("City"))));

  private ReplyParsers() {}

  static List<Parser> all() {
    return List.of(
        Parser.ofText(
            "answers",
            input -> answer(new String(input, UTF_8)),
            "**Yes**, there are twenty-two cars on the left, but no bus. I cannot tell which.",
            "[10,20,30,40] (1,2),(3.5,4) <box>x1=10, y1=20, x2=30, y2=40</box> [58,58,6",
            "```json\n[{\"bbox_2d\": [1, 2, 30, 40], \"label\": \"car\"}]\n```",
            "Camera 4701: heavy traffic (car, van) towards City. The first image looks clear."),
        Parser.ofText(
            "writers",
            input -> written(new String(input, UTF_8)),
            "Sure:\n[{\"task\": \"reasoning\", \"question\": \"Is it wet?\", \"answer\": \"Yes\", \"reason\": \"Spray.\"}]",
            "{\"risks\": [{\"camera\": 1701, \"factor\": \"jam\", \"objects\": [\"car\"], \"direction\": null}]}",
            "Here is a caption: \"A road at night. Two cars pass"));
  }

  private static void answer(String text) {
    var answer = new Answer(text, text.length() % 2 == 0, Coordinates.PERCENT);
    for (Reference asked : ASKED) {
      var _ =
          READER.read(
              new Sample(
                  List.of("frame"),
                  Task.RECOGNITION,
                  "any",
                  "vehicle",
                  "car",
                  "?",
                  asked,
                  Provenance.RULE),
              answer);
    }
    var _ =
        Overlap.of(List.of(text), List.of(List.of("Two cars on a road.")), Meteor.WITHOUT_TABLES);
  }

  private static void written(String text) {
    for (Reply.Finish finish : List.of(Reply.Finish.STOP, Reply.Finish.LENGTH)) {
      var reply = new Reply(text, finish, new Reply.Usage(0, 0), Map.of());
      var _ =
          List.of(
              JsonReplies.questions(reply, "w"), JsonReplies.risks(reply), Replies.prose(reply));
    }
  }
}
