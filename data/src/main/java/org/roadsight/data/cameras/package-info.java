/** Camera files, and the many spellings of one camera's name. Uses scene and text. */
package org.roadsight.data.cameras;
