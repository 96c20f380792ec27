/** The first page: where the workspace stands, its statistics, and the next step. */
package org.roadsight.app.console.overview;
