package org.roadsight.data.scoring;

/** What came of putting one question to a model. */
public sealed interface Attempt permits Answer, Attempt.Failed, Attempt.Missing {
  /** What was said, if anything was. */
  default String text() {
    return "";
  }

  default boolean cutOff() {
    return false;
  }

  /** No reply arrived, as when a server fails. */
  record Failed(String reason) implements Attempt {}

  /** A file of predictions leaves the question out, which counts as wrong. */
  record Missing() implements Attempt {}
}
