package org.roadsight.data.workspace;

import org.roadsight.core.RoadsightException;

/** An edit was not stored, because someone else changed its subject first. The message says who. */
public final class Conflict extends RoadsightException {
  Conflict(String message) {
    super(message);
  }
}
