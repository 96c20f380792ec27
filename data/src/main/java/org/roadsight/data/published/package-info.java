/**
 * The layouts in which MITS, LTD, LingoQA, CODA-LM and OmniDrive are published. Their annotations
 * become samples without a picture or a workspace, and datasets are written in those of MITS and
 * LTD, or as a table. Uses the samples, and the reader of replies.
 */
package org.roadsight.data.published;
