/** Label review: the box editor's page and its calls. It may use the frames area. */
package org.roadsight.app.console.labels;
