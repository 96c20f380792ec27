package org.roadsight.core.chat;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a model wrote, as the reasoning with which it may begin and the answer after that. */
public record Thoughts(String reasoning, String answer) {
  /** The opening tag may have been in the prompt, and the closing tag beyond the token limit. */
  private static final Pattern OPENING =
      Pattern.compile(
          "(?s)\\s*+(?:<(?:think|thought)>(.*?)(?:</(?:think|thought)>|\\z)|(.*?)</think>)\\s*+");

  public static Thoughts in(String text) {
    if (text.contains("<")) {
      Matcher found = OPENING.matcher(text);
      if (found.lookingAt()) {
        return new Thoughts(
            found.group(found.group(1) == null ? 2 : 1), text.substring(found.end()));
      }
    }
    return new Thoughts("", text);
  }
}
