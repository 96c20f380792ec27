package org.roadsight.jobs.feeds;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.FootageKind;
import org.roadsight.data.scene.LiveAddress;
import org.roadsight.data.scene.LiveCamera;

/** Chooses each camera's kind of source by its address. A new kind is a line here. */
final class Sources implements AutoCloseable {
  static final String DATAMALL_KEY = "ROADSIGHT_DATAMALL_KEY";

  private static final Pattern LISTING =
      Pattern.compile("(?i)[^#]*/(transport|ltaodataservice)/traffic-images[^#]*");

  private final Path folder;
  private final Map<String, String> environment;
  private final Duration patience;
  private final Web web;
  private final Map<URI, SingaporeListing> listings = new HashMap<>();

  /**
   * @param patience for a whole HTTP exchange, and for a silent stream
   */
  Sources(Path folder, Map<String, String> environment, Duration patience) {
    this.folder = folder;
    this.environment = environment;
    this.patience = patience;
    web = new Web(patience);
  }

  /** Equal for rows that read one and the same camera. A listing's address serves many. */
  static Object origin(LiveCamera camera) {
    LiveAddress source = camera.source();
    return source == null || LISTING.matcher(source.secret()).matches() ? camera.id() : source;
  }

  /** Refuses what can never work. What may work later, such as a missing folder, is offline. */
  Source of(LiveCamera camera) {
    LiveAddress source = camera.source();
    if (source == null) {
      return _ -> {
        throw new Outage("the camera file gives it no source");
      };
    }
    String text = source.secret().replaceFirst("(?i)^file://", "");
    try {
      return text.contains("://")
          ? remote(Address.parse(text), camera)
          : local(folder.resolve(text), camera.every());
    } catch (Outage e) {
      throw refusal(camera, e.why());
    } catch (InvalidPathException _) {
      throw refusal(camera, "its source is neither an address nor a path");
    }
  }

  @Override
  public void close() {
    web.close();
  }

  private Source remote(Address address, LiveCamera camera) throws Outage {
    Source stream = Streams.live(address, camera.every(), patience);
    return switch (address.uri().getScheme()) {
      case "rtsp", "rtsps" -> stream;
      case "http", "https" -> {
        if (address.path().endsWith("/transport/traffic-images")) {
          yield singapore(address, Map.of(), camera);
        }
        yield address.path().matches(".*/ltaodataservice/traffic-images(v2)?")
            ? singapore(address, dataMallKey(), camera)
            : new Snapshots(address, web, stream);
      }
      default ->
          throw new Outage("its source must be a path, or begin with http, https, rtsp or rtsps");
    };
  }

  private Source singapore(Address address, Map<String, String> key, LiveCamera camera) {
    return new SingaporeCamera(
        listings.computeIfAbsent(address.uri(), _ -> new SingaporeListing(address, web, key)),
        address.fragment().orElse(camera.id()),
        web,
        camera.every());
  }

  private Map<String, String> dataMallKey() throws Outage {
    String key = environment.getOrDefault(DATAMALL_KEY, "").strip();
    if (key.isEmpty()) {
      throw new Outage("DataMall needs your account key in $" + DATAMALL_KEY);
    }
    return Map.of("AccountKey", key);
  }

  private static Source local(Path path, Duration every) {
    Source uploads = new Uploads(path);
    return outlet -> {
      if (!Files.exists(path)) {
        throw new Outage("there is no such folder or file");
      }
      boolean video = Files.isRegularFile(path) && FootageKind.of(path) == FootageKind.VIDEO;
      (video ? Streams.playing(path, every) : uploads).read(outlet);
    };
  }

  private static RoadsightException refusal(LiveCamera camera, String why) {
    return new RoadsightException("Cannot watch camera %s: %s.".formatted(camera.id(), why));
  }
}
