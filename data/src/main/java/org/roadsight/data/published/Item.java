package org.roadsight.data.published;

import java.util.List;
import java.util.function.Function;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Sample;

/**
 * One record of a benchmark: pictures that are shown together, and what is asked about them.
 *
 * @param samples reads the questions, given the scale of LTD's boxes on the first picture. They
 *     name their frames by the published paths. Until it is called, no answer has been parsed.
 */
public record Item(List<Shot> shots, Function<Coordinates, List<Sample>> samples) {}
