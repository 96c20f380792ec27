/** The people who may sign in to the console, and their passwords. */
package org.roadsight.jobs.users;
