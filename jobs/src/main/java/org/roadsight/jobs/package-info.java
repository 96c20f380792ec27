/**
 * The public Java API. Begin at {@link org.roadsight.jobs.Roadsight}. Each package below holds one
 * stage, with all its options, and none of them uses this one.
 */
package org.roadsight.jobs;
