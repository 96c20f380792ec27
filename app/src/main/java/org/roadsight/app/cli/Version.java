package org.roadsight.app.cli;

import static java.util.Objects.requireNonNullElse;

import org.roadsight.core.Natives;
import picocli.CommandLine.IVersionProvider;

/** What {@code --version} prints. The release comes from the jar's manifest. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() {
    String release = Version.class.getPackage().getImplementationVersion();
    return new String[] {
      "roadsight " + requireNonNullElse(release, "(not from a jar)"),
      "Java " + Runtime.version() + " on " + Natives.platform()
    };
  }
}
