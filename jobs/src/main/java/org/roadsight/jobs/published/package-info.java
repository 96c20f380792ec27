/**
 * Imports published benchmarks as datasets, and exports datasets in their layouts. Pictures come in
 * through the same gate as all footage.
 */
package org.roadsight.jobs.published;
