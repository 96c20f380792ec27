/** What a workspace holds and what in it is stale. It changes nothing but its own counts. */
package org.roadsight.jobs.status;
