/**
 * What the monitor makes of live frames, without their pixels, so that rules can be tested and
 * replayed on it. Uses no workspace and no model.
 */
package org.roadsight.data.checks;
