package org.roadsight.core.hub;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;

/** The hub's standard environment variables. An empty one counts as not set. */
final class HubSettings {
  private final Map<String, String> environment;

  HubSettings(Map<String, String> environment) {
    this.environment = Map.copyOf(environment);
  }

  String endpoint() {
    return get("HF_ENDPOINT").orElse("https://huggingface.co").replaceAll("/+$", "");
  }

  Path cache() {
    return path("HF_HUB_CACHE").orElseGet(() -> home().resolve("hub"));
  }

  boolean offline() {
    return get("HF_HUB_OFFLINE").orElse("").matches("(?i)1|on|yes|true");
  }

  /** How long a download may stall. */
  Duration timeout() {
    return seconds("HF_HUB_DOWNLOAD_TIMEOUT", 30);
  }

  /** How long the hub may take to describe a file. */
  Duration answerTimeout() {
    return seconds("HF_HUB_ETAG_TIMEOUT", 10);
  }

  private Duration seconds(String name, long usual) {
    String given = get(name).orElse(Long.toString(usual)).strip();
    if (!given.matches("\\d{1,15}")) {
      throw new RoadsightException(
          "%s is \"%s\". Give whole seconds, as in %d.".formatted(name, given, usual));
    }
    return Duration.ofSeconds(Long.parseLong(given));
  }

  Optional<String> token() {
    return get("HF_TOKEN").or(this::savedToken).map(String::strip);
  }

  private Optional<String> savedToken() {
    try {
      return Optional.of(Files.readString(path("HF_TOKEN_PATH").orElse(home().resolve("token"))));
    } catch (IOException notSignedIn) {
      return Optional.empty();
    }
  }

  private Path home() {
    Path caches = path("XDG_CACHE_HOME").orElse(Path.of(userHome(), ".cache"));
    return path("HF_HOME").orElse(caches.resolve("huggingface"));
  }

  /** Service files and containers leave a tilde as it is, and the hub's own client expands it. */
  private Optional<Path> path(String name) {
    return get(name)
        .map(it -> it.startsWith("~/") ? Path.of(userHome(), it.substring(2)) : Path.of(it));
  }

  private String userHome() {
    return get("HOME").orElse(System.getProperty("user.home"));
  }

  private Optional<String> get(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }
}
