/** Runs ONNX models, such as a user's own detector. The only package that uses ONNX Runtime. */
package org.roadsight.vision.onnx;
