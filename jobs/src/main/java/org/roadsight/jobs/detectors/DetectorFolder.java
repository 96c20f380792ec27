package org.roadsight.jobs.detectors;

import java.nio.file.Files;
import java.nio.file.Path;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.detection.Thresholds;
import org.roadsight.engine.detection.LearnedDetector;
import org.roadsight.engine.tensor.Backend;

/** A learned detector on disk: its weights, and a card with what it covers and its thresholds. */
public record DetectorFolder(Path folder) {
  /** {@code weights} is their SHA-256, under which the detector's findings are stored. */
  public record Card(String weights, Thresholds thresholds) {}

  public Path weights() {
    return folder.resolve("detector.safetensors");
  }

  public Card card() {
    return cardFile()
        .read()
        .orElseThrow(
            () ->
                new RoadsightException(
                    cardFile().file() + " is missing. Restore it, or move its folder away."));
  }

  public void write(Card card) {
    cardFile().write(card);
  }

  /** What it was trained on, in its own round and in those that it descends from. */
  public LearntPictures learnt() {
    return new LearntPictures(folder);
  }

  /** Changes whenever what the detector would say of a picture does. */
  public String fingerprint() {
    return Sha256.ofValue(card());
  }

  /** A copy that no later round changes. */
  public DetectorFolder copyTo(Path other) {
    var copy = new DetectorFolder(other);
    AtomicFiles.write(copy.weights(), draft -> Files.copy(weights(), draft));
    copy.learnt().write(learnt().read());
    copy.write(card());
    return copy;
  }

  public Spotter open(Backend backend) {
    Thresholds thresholds = card().thresholds();
    return new Spotter(LearnedDetector.open(weights(), backend), thresholds);
  }

  private RecordFile<Card> cardFile() {
    return new RecordFile<>(folder.resolve("detector.json"), Card.class);
  }
}
