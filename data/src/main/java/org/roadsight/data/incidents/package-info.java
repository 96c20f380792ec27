/**
 * The rules that turn checks into few incidents, and lost sight into few notices. They read no
 * clock, picture or database, so that a backtest can replay them in memory.
 */
package org.roadsight.data.incidents;
