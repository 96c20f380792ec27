/**
 * Delivers the workspace's outbox by signed webhook and MQTT, at least once. It is the only user of
 * the MQTT client, and does not read what it delivers.
 */
package org.roadsight.jobs.notifying;
