package org.roadsight.data.checks;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * How well one camera is looked after.
 *
 * @param lastCheck null before the first
 * @param overdue whether its last verdict is too old to rely on, or it has none
 * @param checkedEvery the measured time between its recent checks; null before the second
 * @param lastAsked when the language model last saw a frame of it
 * @param question what an operator has asked about it
 */
public record Attention(
    @Nullable Check lastCheck,
    boolean overdue,
    @Nullable Duration checkedEvery,
    @Nullable Instant lastAsked,
    @Nullable String question) {}
