/**
 * Runs a stage's worker on the executors of Apache Spark. It knows no stage, and nothing imports
 * it: {@code Runner.spark} loads it by name.
 */
package org.roadsight.spark;
