/** Small files and temporary folders that survive a kill as they should, and their hashes. */
package org.roadsight.core.files;
