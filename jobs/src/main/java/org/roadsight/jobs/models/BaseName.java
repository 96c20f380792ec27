package org.roadsight.jobs.models;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.hub.Hub;
import org.roadsight.core.progress.Progress;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;

/** Finds an adapter's base model, which the adapter may name by a path on another machine. */
final class BaseName {
  private static final Pattern HUB_CACHE =
      Pattern.compile(".*/models--([^/]+?)--([^/]+)/snapshots/[^/]+");
  private static final Pattern MODELSCOPE_CACHE =
      Pattern.compile(".*/modelscope/(?:hub/)?(?:models/)?([^/]+)/([^/]+)");

  private BaseName() {}

  /** A folder on this machine, or a hub name. */
  static String of(AdapterFolder adapter, Progress progress) {
    String named = adapter.baseModel();
    String path = named.replace('\\', '/').replaceFirst("/$", "");
    if (Files.isDirectory(Path.of(named)) || Hub.isName(named)) {
      return named;
    }
    String found =
        beside(adapter, path.substring(path.lastIndexOf('/') + 1))
            .or(() -> hubName(path))
            .orElseThrow(
                () ->
                    new RoadsightException(
                        "%s was trained on %s, which is not on this machine. Put that folder beside the adapter's, or set base_model_name_or_path in its adapter_config.json to the model's folder or hub name."
                            .formatted(adapter.folder(), named)));
    progress.note("The base model %s is not on this machine. Using %s.", named, found);
    return found;
  }

  private static Optional<String> beside(AdapterFolder adapter, String name) {
    return Optional.of(adapter.folder().toAbsolutePath().normalize().resolveSibling(name))
        .filter(folder -> Files.exists(folder.resolve(Checkpoint.CONFIG)))
        .map(Path::toString);
  }

  /** ModelScope's cache spells a dot as three underscores. */
  static Optional<String> hubName(String path) {
    return Stream.of(HUB_CACHE, MODELSCOPE_CACHE)
        .map(cache -> cache.matcher(path))
        .filter(Matcher::matches)
        .map(found -> found.group(1) + "/" + found.group(2).replace("___", "."))
        .findFirst();
  }
}
