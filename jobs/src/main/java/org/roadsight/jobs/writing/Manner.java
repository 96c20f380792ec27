package org.roadsight.jobs.writing;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.writing.Draft;
import org.roadsight.data.writing.Prompts;
import org.roadsight.data.writing.Replies;
import org.roadsight.data.writing.RiskCheck.Report;

/** One way to get questions and risks out of a writer. What it gives has not been checked yet. */
interface Manner {
  /**
   * What was got for one frame or triple.
   *
   * @param trouble why a reply was set aside, if one was
   */
  record Yield<T>(List<T> all, @Nullable String trouble) {}

  Prompts.Captions prompts();

  int captionTokens();

  default Ask.Form<String> caption() {
    return new Ask.Form<>("a caption", captionTokens(), prompts().retryCaption(), Replies::prose);
  }

  /** Takes a base caption, which may be empty, for each frame. */
  List<Yield<Draft>> questions(List<Brief> briefs, List<String> captions);

  List<Yield<Report>> risks(List<Triple> triples);
}
