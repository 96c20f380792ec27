/**
 * What people do with frames in the console: find them, review their labels, mask what was missed,
 * and edit their cameras. It may use the label, redaction and importing packages.
 */
package org.roadsight.jobs.frames;
