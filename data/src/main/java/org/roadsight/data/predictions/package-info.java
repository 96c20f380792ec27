/**
 * Each benchmark's files of predictions: written from answers, and read back into questions and
 * attempts. Uses the published layouts and the types of scoring.
 */
package org.roadsight.data.predictions;
