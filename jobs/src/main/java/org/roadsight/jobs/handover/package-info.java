/**
 * Hands tuned models to PEFT and transformers, and datasets to other trainers. May use models,
 * recipes and the export of datasets.
 */
package org.roadsight.jobs.handover;
