/**
 * Reads replies, marks them against references or has them judged, and sums the marks into scores
 * with intervals. Uses samples, the taxonomy, judges and text metrics.
 */
package org.roadsight.data.scoring;
