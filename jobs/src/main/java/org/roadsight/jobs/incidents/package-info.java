/**
 * Keeps a running monitor's incidents: applies the rules to its checks, takes operators' decisions,
 * and stores both with their pictures, labels and notifications. It knows no feed and no model.
 */
package org.roadsight.jobs.incidents;
