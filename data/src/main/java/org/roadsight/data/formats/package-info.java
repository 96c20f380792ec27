/**
 * Reads what a folder of footage says about its pictures, in the folder's own words. Each format is
 * a file that fills in sheets, and a line in {@code Format}. It opens no picture and no workspace.
 */
package org.roadsight.data.formats;
