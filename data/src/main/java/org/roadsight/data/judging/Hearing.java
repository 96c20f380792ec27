package org.roadsight.data.judging;

import java.util.List;

/** One answer that is put before a judge. */
public record Hearing(Rubric rubric, String question, List<String> references, String answer) {}
