/** Jobs, training runs and their results. Scores are shown as the report wrote them. */
package org.roadsight.app.console.runs;
