/**
 * Stages that run as child processes of the console, so that a native crash ends only the child.
 * Each has a folder under {@code jobs/}, and all that is known of it is read from there.
 */
package org.roadsight.jobs.background;
