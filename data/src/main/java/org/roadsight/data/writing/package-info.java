/**
 * What models write about frames: their prompts, the reading of their replies, the checks against
 * labels, and what reviewers decide. It calls no model and stores nothing.
 */
package org.roadsight.data.writing;
