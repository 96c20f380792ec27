package org.roadsight.app.console.kit;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Workspace;

/** The workspace that the console shows, which a command may create while it is open. */
public final class Site {
  private final Path folder;
  private final Progress progress;
  private final Supplier<Workspace> opened;

  public Site(Path folder, Progress progress) {
    this.folder = folder;
    this.progress = progress;
    opened = Suppliers.memoize(() -> Workspace.open(folder));
  }

  public Path folder() {
    return folder;
  }

  /** The server's output. */
  public Progress progress() {
    return progress;
  }

  /** Any thread may use it. */
  public Optional<Workspace> workspace() {
    return Workspace.exists(folder) ? Optional.of(opened.get()) : Optional.empty();
  }
}
