package org.roadsight.jobs.recipes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.cache.Cache;
import org.roadsight.core.cache.DiskCache;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.detectors.LearntPictures;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Finds the pictures that a training file names, and knows the workspace's frames among them: by
 * their pixels, by the name that an export gave them, or as the unmasked file that was imported.
 */
final class Plates {
  private static final long CACHE_BYTES = 64 << 20;

  private final Workspace workspace;
  private final Recipe.File source;
  private final Cache pixelHashes;
  private final Set<String> heldOut = new HashSet<>();
  private final ListMultimap<String, Frame> framesByName = ArrayListMultimap.create();
  private final Map<String, Coursebook.Plate> found = new HashMap<>();

  Plates(Workspace workspace, Recipe.File source) {
    this.workspace = workspace;
    this.source = source;
    pixelHashes = new DiskCache(workspace.cache().resolve("pixel-hashes"), CACHE_BYTES);
    DatasetStore store = workspace.datasets();
    heldOut.addAll(store.benchmarkTestPictures());
    for (Dataset dataset : store.all()) {
      heldOut.addAll(LearntPictures.forbidden(store, dataset, Side.TEST));
      heldOut.addAll(LearntPictures.forbidden(store, dataset, Side.VALIDATION));
    }
    List<Frame> frames = Lists.transform(workspace.frames().scenesWithPublished(), Scene::frame);
    heldOut.addAll(ofHeldOutCameras(frames, workspace.cameras().sides()));
    for (Frame frame : frames) {
      framesByName.put(frame.file().substring(frame.file().lastIndexOf('/') + 1), frame);
    }
  }

  Coursebook.Plate find(String name, int row) {
    return found.computeIfAbsent(name, _ -> read(locate(name, row)));
  }

  boolean isHeldOut(Coursebook.Plate plate) {
    return heldOut.contains(plate.frame()) || heldOut.contains(plate.pixelHash());
  }

  /** A frame is in no dataset while it has no labels, or if it came after the last one. */
  private static Set<String> ofHeldOutCameras(List<Frame> frames, Map<String, Side> sides) {
    Set<String> training = new HashSet<>();
    Set<String> others = new HashSet<>();
    for (Frame frame : frames) {
      Side side =
          frame.publishedSide() == null ? sides.get(frame.cluster()) : frame.publishedSide();
      if (side != null) {
        (side == Side.TRAIN ? training : others).add(frame.pixelHash());
      }
    }
    return Sets.difference(others, training);
  }

  private Path locate(String name, int row) {
    Path folder = Path.of(source.pictures());
    if (name.indexOf('\0') >= 0 || !Files.isRegularFile(folder.resolve(name))) {
      throw new RoadsightException(
          "%s: record %d names the picture %s, which is no file in %s. Restore it, or give the recipe's entry a \"pictures\" folder."
              .formatted(source.path(), row, Ascii.truncate(name, 200, "..."), folder));
    }
    return folder.resolve(name).normalize();
  }

  private Coursebook.Plate read(Path file) {
    String pixels =
        new String(
            pixelHashes.get(
                Sha256.ofFile(file), () -> PictureFiles.read(file).hash().getBytes(UTF_8)),
            UTF_8);
    String stem = MoreFiles.getNameWithoutExtension(file);
    String frame =
        framesByName.get(String.valueOf(file.getFileName())).stream()
            .filter(it -> wasImportedFrom(it, file))
            .map(Frame::pixelHash)
            .findFirst()
            .orElse(
                stem.length() == pixels.length() && stem.matches("\\p{XDigit}+") ? stem : pixels);
    return new Coursebook.Plate(file, pixels, frame);
  }

  private boolean wasImportedFrom(Frame frame, Path file) {
    Path within = Path.of(frame.file());
    Path root = file.resolve("../".repeat(within.getNameCount())).normalize();
    return file.endsWith(within)
        && workspace.sources().named(root).equals(Optional.of(frame.source()));
  }
}
