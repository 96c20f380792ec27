/**
 * Which frames are worth a person's time and why, and what their review makes of a frame. It works
 * from labels and findings alone, and may use the scene, samples and detection packages.
 */
package org.roadsight.data.review;
