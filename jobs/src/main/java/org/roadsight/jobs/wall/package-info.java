/**
 * What a running monitor shows to the outside: its health, its metrics, its cameras and their
 * pictures. It only reads the monitor and its incidents.
 */
package org.roadsight.jobs.wall;
