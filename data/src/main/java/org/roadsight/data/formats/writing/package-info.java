/**
 * Writes label sets for other tools, a file for each format. It opens no picture and no workspace.
 */
package org.roadsight.data.formats.writing;
