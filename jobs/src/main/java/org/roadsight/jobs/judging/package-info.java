/** Finds the judge that a user names, and runs audits of its verdicts. Uses models and reports. */
package org.roadsight.jobs.judging;
