package org.roadsight.jobs.label;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.roadsight.core.files.Drafts;
import org.roadsight.core.files.RecordFile;
import org.roadsight.engine.detection.DetectorTrainer;
import org.roadsight.engine.detection.LabelledPicture;
import org.roadsight.jobs.detectors.DetectorFolder;

/** What training keeps in a round's folder, beside the detector. */
record RoundFiles(DetectorFolder detector) {
  RecordFile<Bookmark> bookmark() {
    return new RecordFile<>(detector.folder().resolve("bookmark.json"), Bookmark.class);
  }

  Path checkpoint() {
    return detector.folder().resolve("checkpoint.safetensors");
  }

  /** Writes the detector as it is now. Until the round has a record, nothing else reads it. */
  Path draftOf(DetectorTrainer trainer, List<LabelledPicture> examplesOfTraits) {
    trainer.write(detector.weights(), examplesOfTraits);
    return detector.weights();
  }

  void save(DetectorTrainer trainer, Bookmark at) {
    trainer.checkpoint(checkpoint());
    bookmark().write(at);
  }

  /** Makes the latest draft the round's detector. */
  void finish(Bookmark at, Set<String> learnt) {
    detector.learnt().write(learnt);
    bookmark().write(at);
    delete(checkpoint());
    Drafts.deleteIn(detector.folder(), 1);
  }

  /** Forgets an unfinished round that learnt something else. */
  void discard() {
    delete(bookmark().file());
  }

  private static void delete(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not remove " + file + ".", e);
    }
  }
}
