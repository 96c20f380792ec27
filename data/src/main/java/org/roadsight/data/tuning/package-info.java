/**
 * The files from which ms-swift, LLaMA-Factory and LLaVA train, read and written. Uses the reader
 * of JSON records.
 */
package org.roadsight.data.tuning;
