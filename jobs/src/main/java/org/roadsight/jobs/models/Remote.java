package org.roadsight.jobs.models;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.cache.DiskCache;
import org.roadsight.core.chat.Chat;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.endpoint.Endpoint;
import org.roadsight.core.endpoint.EndpointChat;
import org.roadsight.core.endpoint.Key;
import org.roadsight.core.files.Sha256;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.workspace.Settings;
import org.roadsight.data.workspace.Settings.NamedEndpoint;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.vision.decoding.PictureFiles;

/** A model behind an endpoint. Its replies are cached if the folder is a workspace. */
record Remote(NamedEndpoint named, Key key, Path folder, Progress progress)
    implements Model.Source {
  /** Room for a model that reasons first, and small enough for a context of 4,096 tokens. */
  private static final int MAX_TOKENS = 1024;

  private static final double JPEG_QUALITY = 0.95;
  private static final long CACHE_BYTES = 1_000_000_000;

  /** By {@code URL#name}, or by its name in the folder's settings. Fails if its key is not set. */
  static Optional<Remote> find(String name, Path folder, Progress progress) {
    Optional<NamedEndpoint> named =
        Endpoint.isAddress(name)
            ? Optional.of(new NamedEndpoint(Endpoint.at(name), null, null, null))
            : Optional.ofNullable(Settings.in(folder).endpoints().get(name));
    return named.map(
        it -> new Remote(it, Key.of(it.endpoint(), System.getenv()), folder, progress));
  }

  @Override
  public String name() {
    return named.endpoint().name();
  }

  @Override
  public String fingerprint() {
    Endpoint it = named.endpoint();
    return Sha256.ofValue(List.of(it.url(), it.model(), it.fields(), "" + named.maxTokens()));
  }

  /** What applies where no option is given. */
  ModelSettings settings() {
    return new ModelSettings(
        new PixelBudget(0, requireNonNullElse(named.maxPixels(), PixelBudget.DEFAULT.max())),
        named.profile(),
        Precision.AUTO);
  }

  Chat open(ModelSettings settings, ModelOptions options) {
    var manner =
        new EndpointChat.Manner(
            requireNonNullElse(settings.profile(), Profile.UNKNOWN),
            settings.pixels(),
            options.maxTokensChosen()
                ? options.maxTokens()
                : requireNonNullElse(named.maxTokens(), MAX_TOKENS),
            picture -> PictureFiles.jpeg(picture, JPEG_QUALITY));
    Cache cache =
        Workspace.exists(folder)
            ? new DiskCache(Workspace.open(folder).cache().resolve("replies"), CACHE_BYTES)
            : Cache.NONE;
    return new EndpointChat(named.endpoint(), key, manner, cache, progress);
  }
}
