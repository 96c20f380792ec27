/** Two models side by side, asked about frames or about pictures that are never stored. */
package org.roadsight.app.console.ask;
