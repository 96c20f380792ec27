/**
 * The stage that fine-tunes a model by a recipe: it checks the inputs, fits them to a time limit if
 * given one, and trains the recipe's stages so that a stopped run goes on to the same weights.
 */
package org.roadsight.jobs.train;
