/** Videos to upright pictures. Uses core, decoding and FFmpeg. */
package org.roadsight.vision.video;
