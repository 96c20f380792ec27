/**
 * Turns live frames into checks, cheapest tier first, with thresholds set on validation cameras.
 * Uses a served model and the feeds' frames, and knows nothing of incidents.
 */
package org.roadsight.jobs.looking;
