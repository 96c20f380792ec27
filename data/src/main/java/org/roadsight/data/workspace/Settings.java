package org.roadsight.data.workspace;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.endpoint.Endpoint;
import org.roadsight.core.endpoint.Endpoint.Limits;
import org.roadsight.data.incidents.Destination;
import org.roadsight.data.incidents.IncidentSettings;
import org.roadsight.data.text.TextFile;

/** What {@code roadsight.yaml} says, with defaults for what it leaves out. */
public record Settings(
    long cacheBytes,
    Map<String, NamedEndpoint> endpoints,
    IncidentSettings incidents,
    Map<String, Destination> destinations) {
  private static final double DEFAULT_CACHE_GB = 10;

  /** An endpoint, with its own defaults for the options of the same names. */
  public record NamedEndpoint(
      Endpoint endpoint,
      @Nullable Profile profile,
      @Nullable Integer maxPixels,
      @Nullable Integer maxTokens) {}

  record Document(
      @Nullable Double cacheGb,
      @Nullable Map<String, EndpointEntry> endpoints,
      IncidentSettings.@Nullable Entry incidents,
      @JsonProperty("notify") @Nullable Map<String, Destination> destinations) {}

  record EndpointEntry(
      String url,
      String model,
      @Nullable String keyEnv,
      @Nullable String profile,
      @Nullable Integer maxPixels,
      @Nullable Integer maxTokens,
      @Nullable Integer concurrency,
      @Nullable Double timeoutSeconds,
      @Nullable Integer retries,
      @Nullable Map<String, Object> request) {
    NamedEndpoint named(String name) {
      if (requireNonNullElse(maxPixels, 1) < 1 || requireNonNullElse(maxTokens, 1) < 1) {
        throw new RoadsightException("max_pixels and max_tokens must be at least 1.");
      }
      Limits usual = Limits.DEFAULT;
      var limits =
          new Limits(
              requireNonNullElse(concurrency, usual.concurrency()),
              timeoutSeconds == null
                  ? usual.timeout()
                  : Duration.ofMillis(Math.round(1000 * timeoutSeconds)),
              requireNonNullElse(retries, usual.retries()),
              usual.firstWait());
      Map<String, Object> fields = requireNonNullElse(request, Map.of());
      if (fields.containsKey("messages") || fields.containsKey("stream")) {
        throw new RoadsightException("request cannot set messages or stream. Remove them.");
      }
      return new NamedEndpoint(
          new Endpoint(name, Endpoint.completions(url), model, keyEnv, fields, limits),
          profile == null ? null : Profile.named(profile),
          maxPixels,
          maxTokens);
    }
  }

  /** The folder need not be a workspace, or exist. */
  public static Settings in(Path folder) {
    Path file = folder.resolve("roadsight.yaml");
    Document document =
        Files.exists(file)
            ? TextFile.read(file).yaml(Document.class)
            : new Document(null, null, null, null);
    double cacheGb = requireNonNullElse(document.cacheGb(), DEFAULT_CACHE_GB);
    if (cacheGb < 0) {
      throw new RoadsightException(file + ": cache_gb is negative. Give a size, as in 10.");
    }
    Map<String, EndpointEntry> entries = requireNonNullElse(document.endpoints(), Map.of());
    Map<String, NamedEndpoint> endpoints = new HashMap<>();
    entries.forEach(
        (name, entry) ->
            endpoints.put(name, part(file, "endpoint " + name, () -> entry.named(name))));
    IncidentSettings.Entry incidents = document.incidents();
    Map<String, Destination> destinations = requireNonNullElse(document.destinations(), Map.of());
    destinations.forEach((name, entry) -> part(file, "notify " + name, entry::checked));
    return new Settings(
        Math.round(cacheGb * 1e9),
        Map.copyOf(endpoints),
        incidents == null ? IncidentSettings.DEFAULT : part(file, "incidents", incidents::read),
        Map.copyOf(destinations));
  }

  private static <T> T part(Path file, String name, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (RoadsightException e) {
      throw new RoadsightException("%s, %s: %s".formatted(file, name, e.getMessage()), e);
    }
  }
}
