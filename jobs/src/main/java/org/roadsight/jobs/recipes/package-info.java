/** Reads recipe files, and settles their datasets and hyperparameters for one model. */
package org.roadsight.jobs.recipes;
