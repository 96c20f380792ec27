/** The wall of a running monitor, its incidents' and cameras' pages, and its API and metrics. */
package org.roadsight.app.console.wall;
