/** Trains the arms of a recipe, and compares them on every dataset that it names. */
package org.roadsight.jobs.ablation;
