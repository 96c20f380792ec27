/** Puts a person's question to any of a workspace's models, beside the one that is served. */
package org.roadsight.jobs.compare;
