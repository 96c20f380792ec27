/** Picture files to upright pixels and back. Uses core, ImageIO, OpenCV and metadata-extractor. */
package org.roadsight.vision.decoding;
