/**
 * The gate that masks faces, number plates and text, the {@code redact} job, and the audit of what
 * was masked.
 */
package org.roadsight.jobs.redaction;
