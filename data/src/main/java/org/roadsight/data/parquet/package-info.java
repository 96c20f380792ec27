/** Parquet files, read and written a row at a time. The only code that touches Apache Parquet. */
package org.roadsight.data.parquet;
