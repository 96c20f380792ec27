package org.roadsight.app.console.kit;

import org.roadsight.core.RoadsightException;

/** There is nothing to show yet, which for a page is no error. */
public final class NoWorkspace extends RoadsightException {
  NoWorkspace() {
    super("There is no workspace yet. Start one with \"roadsight import\".");
  }
}
