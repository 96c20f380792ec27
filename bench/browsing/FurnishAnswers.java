import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Item;
import org.roadsight.jobs.writing.AnswerReview;
import org.roadsight.jobs.writing.Writer;
import org.roadsight.jobs.writing.WritingJob;
import tools.jackson.databind.json.JsonMapper;

/**
 * Adds as many written items as two writers would give for 170,400 frames. A few frames are written
 * about and reviewed in the usual way, and their rows are then copied.
 */
final class FurnishAnswers {
  private static final int FRAMES = 100;
  private static final int COPIES = 170_400 / FRAMES - 1;
  private static final List<String> THINGS =
      List.of("bridge", "tunnel", "lamp", "hedge", "railing", "building", "river", "junction");

  private final RandomGenerator random = new SplittableRandom(0);

  void main(String[] arguments) {
    Workspace workspace = Workspace.open(Path.of(arguments[0]));
    List<Writer> writers =
        Stream.of("one", "two").map(it -> new Writer(it, it, Scribe::new, Optional.empty(), false)).toList();
    new WritingJob(workspace, 0, Progress.SILENT).sample(writers, Writer.Style.JSON, FRAMES);
    for (Item item : workspace.reviews().page(Item.Place.TRAINING, 0, FRAMES / 4)) {
      for (String name : List.of("a", "b")) {
        new AnswerReview(workspace, name).answer(item, 0, item.proposal().orElseThrow().text(), "");
      }
    }
    Jdbi.create("jdbc:sqlite:" + workspace.folder().resolve("roadsight.db")).useTransaction(this::copy);
    long items = workspace.standings().counts().stream().mapToLong(it -> it.items()).sum();
    System.out.printf("%,d written items%n", items);
  }

  private void copy(Handle handle) {
    long subjects = handle.select("SELECT max(id) FROM written_subject").mapTo(long.class).one();
    long items = handle.select("SELECT max(id) FROM written_item").mapTo(long.class).one();
    handle.execute(
        "CREATE TEMP TABLE copy AS WITH n(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM n WHERE k < ?)"
            + " SELECT k, k * ? AS s, k * ? AS i FROM n",
        COPIES, subjects, items);
    List<List<String>> tables =
        List.of(
            List.of("subject", "id + s, key || '-' || k, body, stale"),
            List.of("item", "id + i, subject + s, gist, kind, question, state, place"),
            List.of("draft", "NULL, item + i, writer, fault, upheld, body"),
            List.of("decision", "item + i, version, reviewer, body"),
            List.of("standing", "item + i, reviewer, verdict, time"),
            List.of("pair", "item + i, one, other, agree"));
    for (List<String> it : tables) {
      handle.execute(
          "INSERT INTO written_%s SELECT %s FROM copy CROSS JOIN written_%1$s".formatted(it.get(0), it.get(1)));
    }
    handle.execute("UPDATE written_count SET total = total * ?", COPIES + 1);
  }

  /** It asks after eight things, and one time in ten gives the rarer answer. */
  private final class Scribe implements Chat {
    @Override
    public void answer(Iterator<ChatRequest> requests, Listener listener) {
      for (int index = 0; requests.hasNext(); index++) {
        List<Reply> replies = new ArrayList<>();
        for (var branch : requests.next().branches()) {
          replies.add(new Reply(say(branch.turns().getLast()), Reply.Finish.STOP, new Reply.Usage(1, 1), Map.of()));
        }
        listener.onReplies(index, replies);
      }
    }

    private String say(String prompt) {
      if (prompt.contains("\"risks\"")) {
        return "{\"risks\": []}";
      }
      if (!prompt.contains("\"questions\"")) {
        return "A wide road runs past a row of trees, and cars keep to their lanes.";
      }
      return JsonMapper.shared().writeValueAsString(Map.of("questions", THINGS.stream().map(this::question).toList()));
    }

    private Map<String, String> question(String thing) {
      return Map.of(
          "task", "background",
          "question", "Is there a " + thing + "?",
          "answer", random.nextInt(10) == 0 ? "no" : "yes",
          "reason", "That is how the far end of the road looks.");
    }

    @Override
    public Coordinates coordinates(Size picture) {
      return new Coordinates(Profile.UNKNOWN, picture);
    }

    @Override
    public void close() {}
  }
}
