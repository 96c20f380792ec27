package org.roadsight.app.console;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.roadsight.app.console.access.Gate;
import org.roadsight.app.console.access.LocalGate;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.web.Door;
import org.roadsight.app.web.WebServer;
import org.roadsight.core.progress.Progress;

/** A console on a free port of loopback, whose API has no model. */
public record OpenConsole(Door door, WebServer server) implements AutoCloseable {
  /** Shows the cause of a status 500. */
  private static final Progress NOTES =
      new Progress() {
        @Override
        public void note(String sentence) {
          System.err.println(sentence);
        }

        @Override
        public Meter start(String work, long total) {
          return Progress.SILENT.start(work, total);
        }
      };

  public static OpenConsole on(Path workspace, Area... further) {
    return on(workspace, new LocalGate(), further);
  }

  public static OpenConsole on(Path workspace, Gate gate, Area... further) {
    return on(workspace, new Door("127.0.0.1", 0, null), gate, further);
  }

  public static OpenConsole on(Path workspace, Door door, Gate gate, Area... further) {
    var console = new Console(new Site(workspace, NOTES), gate, List.of(further));
    return new OpenConsole(
        door, WebServer.start(door, "none", (_, _) -> new CompletableFuture<>(), console, NOTES));
  }

  public String url(String path) {
    return door.url() + path;
  }

  @Override
  public void close() {
    server.close();
    door.close();
  }
}
