package org.roadsight.data.judging;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.roadsight.core.chat.Branch;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.ChatRequest;
import org.roadsight.core.chat.Part;
import org.roadsight.core.chat.Reply;
import org.roadsight.core.chat.Sampling;

/**
 * Any model as a judge.
 *
 * @param plain whether it is asked "yes or no?" in place of the rubric, and its odds are taken
 */
public record ChatJudge(
    String name, String fingerprint, Supplier<Chat> chat, Prompts prompts, boolean plain)
    implements Judge {
  /** Hearings that share one copy of the instructions, and are stored together. */
  private static final int BATCH = 8;

  private static final String YES = "Yes";
  private static final Sampling ONE_TOKEN = new Sampling(0, 1, null, 1, List.of());

  @Override
  public String prompt(Hearing hearing) {
    return plain
        ? prompts.plainQuestion(hearing)
        : prompts.instructions(hearing.rubric()) + "\n" + Prompts.material(hearing);
  }

  @Override
  public void hear(List<Hearing> hearings, Consumer<List<Verdict>> verdicts) {
    List<List<Hearing>> batches = Lists.partition(hearings, BATCH);
    try (Chat open = chat.get()) {
      open.answer(
          Lists.transform(batches, this::request).iterator(),
          (batch, replies) ->
              verdicts.accept(
                  Streams.zip(batches.get(batch).stream(), replies.stream(), this::verdict)
                      .toList()));
    }
  }

  private ChatRequest request(List<Hearing> batch) {
    if (plain) {
      return new ChatRequest(
          List.of(),
          Lists.transform(
              batch, it -> new Branch(List.of(prompt(it)), List.of(YES, "No"), ONE_TOKEN)));
    }
    return new ChatRequest(
        List.of(
            Part.Speaker.SYSTEM, new Part.Text(prompts.instructions(batch.getFirst().rubric()))),
        Lists.transform(batch, it -> Branch.asking(Prompts.material(it))));
  }

  private Verdict verdict(Hearing hearing, Reply reply) {
    String failure =
        reply.finish() == Reply.Finish.LENGTH && !plain ? Verdict.CUT_OFF : reply.failure();
    return new Verdict(
        name,
        hearing,
        prompt(hearing),
        reply.text(),
        reply.reasoning(),
        reply.choices().get(YES),
        failure);
  }
}
