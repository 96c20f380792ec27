/** Whether a frame shows the road, and whether it shows anything new. Uses core alone. */
package org.roadsight.vision.quality;
