/**
 * The seam between a stage and where its per-frame work runs. A job lists what is pending, hands it
 * to a worker and commits the results. The worker never touches the database.
 */
package org.roadsight.jobs.stages;
