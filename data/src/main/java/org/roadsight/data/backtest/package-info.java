/** Scores a monitor's checks against labels, by replaying the incidents' rules on them. */
package org.roadsight.data.backtest;
