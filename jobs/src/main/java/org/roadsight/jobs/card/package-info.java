/** A dataset's statistics as one HTML page with charts. It reads only what status has gathered. */
package org.roadsight.jobs.card;
