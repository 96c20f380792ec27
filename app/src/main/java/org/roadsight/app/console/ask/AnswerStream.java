package org.roadsight.app.console.ask;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import org.roadsight.app.console.kit.Layout;
import org.roadsight.app.console.pictures.Overlay;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.compare.Inquiry;
import org.roadsight.jobs.serve.LazyModel;
import org.roadsight.jobs.serve.ServedModel;
import tools.jackson.databind.json.JsonMapper;

/**
 * One model's answer as lines of JSON, each with some of "state", "text", "boxes", "done" and
 * "failure". A reader who leaves withdraws the question.
 */
record AnswerStream(Context context, Progress progress) {
  /** Only a write shows that the reader has left. */
  private static final int MILLIS_BETWEEN_LINES = 500;

  void send(Inquiry inquiry, LazyModel model, String hue) throws IOException, InterruptedException {
    context.contentType("application/x-ndjson").header("X-Accel-Buffering", "no");
    try {
      if (!model.isLoaded()) {
        line(Map.of("state", "Loading the model…"));
      }
      answer(inquiry, model.get(), hue);
    } catch (CancellationException e) {
      line(Map.of("failure", "The server is stopping."));
    } catch (RuntimeException e) {
      line(Map.of("failure", explain(e)));
    }
  }

  private void answer(Inquiry inquiry, ServedModel model, String hue)
      throws IOException, InterruptedException {
    line(Map.of("state", "Looking…"));
    var watch = Stopwatch.createStarted();
    BlockingQueue<String> pieces = new LinkedBlockingQueue<>();
    Inquiry.Asked asked = inquiry.ask(model, pieces::add);
    try {
      var _ = asked.reply().whenComplete((_, _) -> pieces.add(""));
      while (!asked.reply().isDone() || !pieces.isEmpty()) {
        String piece = pieces.poll(MILLIS_BETWEEN_LINES, MILLISECONDS);
        line(piece == null ? Map.of() : Map.of("text", piece));
      }
      Reply reply = asked.reply().join();
      List<Overlay.Mark> marks =
          inquiry.boxes(reply, asked.coordinates()).stream()
              .map(box -> new Overlay.Mark("", box, hue))
              .toList();
      if (!marks.isEmpty()) {
        // The page has the picture, and puts it in.
        var overlay = new Overlay("data:,", "The picture with this answer's boxes", marks);
        line(Map.of("boxes", Layout.render("pictures/overlay", overlay)));
      }
      line(Map.of("done", summary(reply, watch)));
    } finally {
      asked.reply().cancel(false);
    }
  }

  private static String summary(Reply reply, Stopwatch watch) {
    int tokens = reply.usage().replyTokens();
    return String.format(
        Locale.ROOT,
        "%s%.1f s%s",
        tokens > 1 ? tokens + " tokens in " : "",
        watch.elapsed().toMillis() / 1000.0,
        reply.finish() == Reply.Finish.LENGTH ? ", cut off at the limit" : "");
  }

  private String explain(RuntimeException failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      if (cause instanceof RoadsightException) {
        return String.valueOf(cause.getMessage());
      }
    }
    progress.note("A question failed: %s", Throwables.getRootCause(failure));
    return "The model gave no answer. See the server's output.";
  }

  private void line(Map<String, String> event) throws IOException {
    var out = context.res().getOutputStream();
    out.write(JsonMapper.shared().writeValueAsBytes(event));
    out.write('\n');
    out.flush();
  }
}
