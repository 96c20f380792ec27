package org.roadsight.jobs.incidents;

import org.roadsight.core.RoadsightException;

/** An order was refused, because the incident is no longer as its operator saw it. */
public final class Overtaken extends RoadsightException {
  Overtaken(String message) {
    super(message);
  }
}
