/**
 * Plays labelled footage to the monitor on simulated time. It stores no incident and sends nothing.
 */
package org.roadsight.jobs.backtest;
