package org.roadsight.app.console.frames;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.workspace.Workspace;

/** Something with a thread of its own, which is made when the workspace first needs it. */
public final class PerWorkspace<T> {
  private final Function<Workspace, T> opening;
  private @Nullable T opened;

  public PerWorkspace(Function<Workspace, T> opening) {
    this.opening = opening;
  }

  public synchronized T of(Workspace workspace) {
    if (opened == null) {
      opened = opening.apply(workspace);
    }
    return opened;
  }

  public synchronized Optional<T> ifOpened() {
    return Optional.ofNullable(opened);
  }
}
