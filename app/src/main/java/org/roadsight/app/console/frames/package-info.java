/** The grid and the page of a frame, set-aside files, the redaction check, and cameras. */
package org.roadsight.app.console.frames;
