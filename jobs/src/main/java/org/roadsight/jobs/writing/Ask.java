package org.roadsight.jobs.writing;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.chat.Reply;
import org.roadsight.data.samples.DatasetFrame;

/**
 * Prompts that share their pictures and context, and so are sent as one request.
 *
 * @param shown null for no picture
 */
record Ask<T>(@Nullable DatasetFrame shown, Text context, List<Text> prompts, Form<T> form) {
  Ask(@Nullable DatasetFrame shown, Text prompt, Form<T> form) {
    this(shown, Text.of(""), List.of(prompt), form);
  }

  /**
   * Words for a writer.
   *
   * @param identity what its reply is stored under: the words without what may vary harmlessly
   */
  record Text(String words, String identity) {
    static Text of(String words) {
      return new Text(words, words);
    }
  }

  /**
   * What a reply should be.
   *
   * @param name as in "the reply was not JSON"
   * @param reminder is added to the prompt for the second try
   */
  record Form<T>(String name, int tokens, String reminder, Function<Reply, Optional<T>> reader) {}

  /**
   * What was read from the reply to one prompt, or else why nothing could be.
   *
   * @param answered false if an endpoint gave no reply at all
   */
  record Result<T>(Optional<T> value, @Nullable String trouble, boolean answered) {
    boolean isWasted() {
      return answered && value.isEmpty();
    }
  }
}
