package org.roadsight.jobs.detectors;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;

/** The rounds of a workspace, in {@code workspace.detectors()}: round-1, round-2 and so on. */
public record Rounds(Path folder) {
  /** The finished ones, oldest first. */
  public List<Round> all() {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> recordFile(number).read())
        .takeWhile(Optional::isPresent)
        .flatMap(Optional::stream)
        .toList();
  }

  public Optional<Round> last() {
    return all().reversed().stream().findFirst();
  }

  /** The detector of the last finished round. There is none after only a cold start. */
  public Optional<DetectorFolder> latest() {
    return last().map(round -> detector(round.number()));
  }

  public DetectorFolder detector(int number) {
    return new DetectorFolder(folder.resolve("round-" + number));
  }

  /** A round is finished once its record is saved. */
  public void save(Round round) {
    recordFile(round.number()).write(round);
  }

  /** Keeps other commands from labelling, until the result is closed or this one dies. */
  public FolderLock claim() {
    return FolderLock.tryTake(folder)
        .orElseThrow(
            () ->
                new RoadsightException(
                    "Another command is labelling this workspace. Wait for it to finish."));
  }

  private RecordFile<Round> recordFile(int number) {
    return new RecordFile<>(detector(number).folder().resolve("round.json"), Round.class);
  }
}
