package org.roadsight.jobs.incidents;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.roadsight.data.checks.Watch;

/**
 * What a monitor watches.
 *
 * @param cameras their IDs
 * @param drawn whether their pictures are drawn, and not filmed
 * @param hazards asked each time, since they are known only once thresholds are set
 */
public record Watched(Collection<String> cameras, boolean drawn, Supplier<List<Watch>> hazards) {}
