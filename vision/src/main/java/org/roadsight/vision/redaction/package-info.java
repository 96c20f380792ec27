/** Finds faces and text in pictures, and masks them. Uses core and onnx. */
package org.roadsight.vision.redaction;
