package org.roadsight.core.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import dev.failsafe.function.CheckedSupplier;
import java.io.IOException;
import java.net.UnknownHostException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;

/** The model cache. A model that is there is checked and used without touching the network. */
public final class Hub {
  private static final Pattern NAME = Pattern.compile("\\w[\\w.-]*/\\w[\\w.-]*");

  private static final String MAIN = "main";

  private final HubSettings settings;
  private final String wanted;
  private final Progress progress;

  /** Reads the {@code HF_*} variables from the environment. */
  public Hub(Map<String, String> environment, Progress progress) {
    this(new HubSettings(environment), MAIN, progress);
  }

  private Hub(HubSettings settings, String wanted, Progress progress) {
    this.settings = settings;
    this.wanted = wanted;
    this.progress = progress;
  }

  /** One that gives a model as it was at this commit, whatever its makers have done since. */
  public Hub at(String commit) {
    return new Hub(settings, commit, progress);
  }

  public static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  /** The folder with these files of the model, all of one revision. Fetches those it lacks. */
  public Path snapshot(String model, List<String> files) {
    Path repository = repository(model);
    Path snapshot =
        cached(repository, files)
            .orElseGet(() -> online(model, () -> download(model, repository, files)));
    files.forEach(name -> Blob.check(snapshot.resolve(name)));
    return snapshot;
  }

  /** Which of two files the model has. One that is in the cache settles it. */
  public String firstOf(String model, String usual, String other) {
    return Stream.of(usual, other)
        .filter(file -> cached(repository(model), List.of(file)).isPresent())
        .findFirst()
        .orElseGet(
            () ->
                online(model, () -> HubFile.lacks(settings, model, wanted, usual) ? other : usual));
  }

  /**
   * Adds to a snapshot those of the files that the hub has at its revision. Without the hub it
   * stays as it is.
   */
  public void complete(String model, Path snapshot, List<String> files) {
    files.stream().map(snapshot::resolve).filter(Files::exists).forEach(Blob::check);
    if (settings.offline()) {
      return;
    }
    String revision = String.valueOf(snapshot.getFileName());
    List<String> absent = files.stream().filter(it -> !Files.exists(snapshot.resolve(it))).toList();
    try {
      List<String> offered = new ArrayList<>();
      for (String name : absent) {
        if (!retrying(() -> HubFile.lacks(settings, model, revision, name))) {
          offered.add(name);
        }
      }
      if (!offered.isEmpty()) {
        var _ = online(model, () -> fetch(model, revision, offered));
      }
    } catch (FailsafeException e) {
      progress.note(
          "The hub is out of reach (%s), so only the files of %s that are in %s are used.",
          reason(e), model, snapshot);
    }
  }

  private Path repository(String model) {
    return settings.cache().resolve("models--" + model.replace("/", "--"));
  }

  private Optional<Path> cached(Path repository, List<String> files) {
    try {
      String revision =
          wanted.equals(MAIN) ? Files.readString(repository.resolve("refs/main")).strip() : wanted;
      Path snapshot = repository.resolve("snapshots").resolve(revision);
      return Optional.of(snapshot)
          .filter(_ -> files.stream().map(snapshot::resolve).allMatch(Files::exists));
    } catch (IOException neverFetched) {
      return Optional.empty();
    }
  }

  private <T> T online(String model, CheckedSupplier<T> request) {
    if (settings.offline()) {
      throw new RoadsightException(
          "%s is not on this machine, and HF_HUB_OFFLINE is set. Unset it, %s."
              .formatted(model, waysWithoutHub(model)));
    }
    try {
      return retrying(request);
    } catch (FailsafeException e) {
      throw new RoadsightException(
          "Could not download %s (%s). Run the command again to go on, %s."
              .formatted(model, reason(e), waysWithoutHub(model)),
          e);
    }
  }

  private String waysWithoutHub(String model) {
    return "copy the model from another machine's cache to %s, or name a folder that holds it"
        .formatted(repository(model));
  }

  private static <T> T retrying(CheckedSupplier<T> request) {
    var retries =
        RetryPolicy.<T>builder()
            .handle(IOException.class)
            .abortOn(HubFile.Silence.class)
            .withBackoff(Duration.ofMillis(200), Duration.ofSeconds(5))
            .withMaxRetries(4)
            .build();
    return Failsafe.with(retries).get(request);
  }

  private static String reason(FailsafeException failure) {
    return switch (failure.getCause()) {
      case UnknownHostException e -> "no address is known for " + e.getMessage();
      case AccessDeniedException e -> "you may not write to " + e.getFile();
      case IOException e when e.getMessage() != null -> e.getMessage();
      case null, default -> String.valueOf(failure.getCause());
    };
  }

  private Path download(String model, Path repository, List<String> files) throws IOException {
    if (!wanted.equals(MAIN)) {
      return fetch(model, wanted, files);
    }
    String revision = HubFile.find(settings, model, MAIN, files.getFirst()).revision();
    Path snapshot = fetch(model, revision, files);
    AtomicFiles.write(repository.resolve("refs/main"), revision.getBytes(UTF_8));
    return snapshot;
  }

  private Path fetch(String model, String revision, List<String> files) throws IOException {
    Path repository = repository(model);
    Path snapshot = Files.createDirectories(repository.resolve("snapshots").resolve(revision));
    Path blobs = Files.createDirectories(repository.resolve("blobs"));
    try (var _ = FolderLock.take(repository)) {
      for (String name : files) {
        if (!Files.exists(snapshot.resolve(name))) {
          Path blob = HubFile.find(settings, model, revision, name).saveIn(blobs, progress);
          Files.deleteIfExists(snapshot.resolve(name)); // a link whose blob was removed
          Files.createSymbolicLink(snapshot.resolve(name), snapshot.relativize(blob));
        }
      }
    }
    return snapshot;
  }
}
