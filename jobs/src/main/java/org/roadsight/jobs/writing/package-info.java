/**
 * Has models write captions, questions and risk analyses, takes these through review, and freezes
 * them with the questions by rule. May use generation, models and exhibits.
 */
package org.roadsight.jobs.writing;
