/**
 * Live cameras: their sources, each one's newest frame, and its health. No pixel leaves this
 * package before it has passed the redaction gate.
 */
package org.roadsight.jobs.feeds;
