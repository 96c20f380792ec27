package org.roadsight.core.hub;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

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
    return get("HF_HUB_CACHE").map(Path::of).orElseGet(() -> home().resolve("hub"));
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
    return Duration.ofSeconds(get(name).map(Long::parseLong).orElse(usual));
  }

  Optional<String> token() {
    return get("HF_TOKEN").or(this::savedToken).map(String::strip);
  }

  private Optional<String> savedToken() {
    try {
      return Optional.of(
          Files.readString(get("HF_TOKEN_PATH").map(Path::of).orElse(home().resolve("token"))));
    } catch (IOException notSignedIn) {
      return Optional.empty();
    }
  }

  private Path home() {
    Path caches =
        get("XDG_CACHE_HOME")
            .map(Path::of)
            .orElse(Path.of(get("HOME").orElse(System.getProperty("user.home")), ".cache"));
    return get("HF_HOME").map(Path::of).orElse(caches.resolve("huggingface"));
  }

  private Optional<String> get(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isBlank());
  }
}
