package org.roadsight.data.writing;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that came of one step of one writer for one subject.
 *
 * @param trouble why a reply was set aside, if one was
 */
public record Submission(
    Subject subject, String writer, Step step, List<Draft> drafts, @Nullable String trouble) {}
