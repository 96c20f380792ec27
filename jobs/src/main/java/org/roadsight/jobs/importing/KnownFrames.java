package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Ints;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.StoredFrame;

/** Recognises the frames that a source had before it is imported again. */
final class KnownFrames {
  private static final int ID_DIGITS = 16;

  private final String source;
  private final Set<String> ids = new HashSet<>();
  private final NavigableMap<String, StoredFrame> byFile = new TreeMap<>();
  private final ListMultimap<String, String> vanishedByPixels = ArrayListMultimap.create();

  /** {@code exists} tells which of the source's files are still there. */
  KnownFrames(List<StoredFrame> stored, String source, Predicate<String> exists) {
    this.source = source;
    for (StoredFrame one : stored) {
      Frame frame = one.scene().frame();
      ids.add(frame.id());
      if (frame.source().equals(source)) {
        byFile.put(frame.file(), one);
        if (!exists.test(original(frame.file()))) {
          vanishedByPixels.put(frame.pixelHash(), frame.id());
        }
      }
    }
  }

  /** The path of a frame's picture or video. */
  static String original(String file) {
    return file.replaceFirst("#\\d{6,}$", "");
  }

  Optional<StoredFrame> at(String file) {
    return Optional.ofNullable(byFile.get(file));
  }

  /** The frames of a video, by index. */
  Map<Integer, StoredFrame> in(String video) {
    Map<Integer, StoredFrame> frames = new TreeMap<>();
    byFile
        .subMap(video + "#0", video + "#:")
        .forEach(
            (file, frame) -> {
              Integer index = Ints.tryParse(file.substring(video.length() + 1));
              if (index != null) {
                frames.put(index, frame);
              }
            });
    return frames;
  }

  /** Claims the ID of a frame whose file was renamed or moved to another class's folder. */
  Optional<String> claimMoved(Pixels pixels) {
    List<String> vanished = vanishedByPixels.get(pixels.hash());
    return vanished.isEmpty() ? Optional.empty() : Optional.of(vanished.removeFirst());
  }

  /** An ID from the path alone, unless a frame that has since moved took it. */
  String newId(String file) {
    String id = source + "/" + file;
    do {
      id = Hashing.sha256().hashString(id, UTF_8).toString().substring(0, ID_DIGITS);
    } while (!ids.add(id));
    return id;
  }
}
