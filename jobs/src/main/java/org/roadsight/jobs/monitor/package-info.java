/** Wires the feeds to the looker, and the looker to incidents. Nothing flows the other way. */
package org.roadsight.jobs.monitor;
