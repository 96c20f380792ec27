/**
 * Scores answers that were made elsewhere. Needs no workspace, no picture and no model but a judge.
 */
package org.roadsight.jobs.score;
