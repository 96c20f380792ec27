package org.roadsight.jobs.writing;

import org.roadsight.core.chat.Reply;

/** What replies have cost, whenever they were paid for. Each counts its whole prompt. */
public record Usage(long replies, long promptTokens, long replyTokens) {
  static final Usage NONE = new Usage(0, 0, 0);

  static Usage of(Reply reply) {
    return new Usage(1, reply.usage().promptTokens(), reply.usage().replyTokens());
  }

  Usage plus(Usage other) {
    return new Usage(
        replies + other.replies,
        promptTokens + other.promptTokens,
        replyTokens + other.replyTokens);
  }

  /** For {@code all} subjects, if this was for {@code tried} of them. */
  Usage scaled(int tried, int all) {
    return tried == 0
        ? NONE
        : new Usage(replies * all / tried, promptTokens * all / tried, replyTokens * all / tried);
  }
}
