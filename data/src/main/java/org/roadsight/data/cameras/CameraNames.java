package org.roadsight.data.cameras;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Finds a known camera under another spelling. {@code Cam_01001}, {@code lta-1001} and {@code 1001}
 * are one camera; {@code north1} and {@code south1} are two.
 */
public final class CameraNames {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\d+");
  private static final Pattern NUMBERS = Pattern.compile("\\d+( \\d+)*");
  private static final Set<String> FILLERS = Set.of("cam", "camera", "cctv", "id");

  /** Shorter numbers count the cameras of one site. */
  private static final int SHORTEST_SERIAL = 4;

  private final Set<String> ids = new HashSet<>();
  private final SetMultimap<String, String> byKey = HashMultimap.create();
  private final SetMultimap<String, String> bySerial = HashMultimap.create();
  private final Map<String, String> exact = new HashMap<>();

  public void add(String id) {
    ids.add(id);
    addName(id, id);
  }

  /** Another name of the camera, which several cameras may share. */
  public void addName(String name, String id) {
    byKey.put(key(name), id);
    bySerial.put(serial(key(name)), id);
  }

  /** Settles what a name means, whatever its spelling suggests. All that meant the name follows. */
  public void settle(String name, String id) {
    if (ids.remove(name)) {
      ids.add(id);
      exact.replaceAll((_, meant) -> meant.equals(name) ? id : meant);
      for (SetMultimap<String, String> index : List.of(byKey, bySerial)) {
        List.copyOf(index.keySet()).stream()
            .filter(key -> index.remove(key, name))
            .forEach(key -> index.put(key, id));
      }
    }
    addName(id, id);
    exact.put(name, id);
    addName(name, id);
  }

  /** The ID of the one camera that this name can mean. */
  public Optional<String> find(String name) {
    if (exact.containsKey(name) || ids.contains(name)) {
      return Optional.of(exact.getOrDefault(name, name));
    }
    String key = key(name);
    String serial = serial(key);
    Set<String> found = byKey.get(key);
    if (found.isEmpty() && serial.length() >= SHORTEST_SERIAL) {
      found = NUMBERS.matcher(key).matches() ? bySerial.get(serial) : byKey.get(serial);
    }
    return found.size() == 1 ? found.stream().findFirst() : Optional.empty();
  }

  /** Words and numbers, without case, punctuation, leading zeros or the word "camera". */
  private static String key(String name) {
    List<String> words =
        WORD.matcher(Normalizer.normalize(name, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT))
            .results()
            .map(MatchResult::group)
            .filter(word -> !FILLERS.contains(word))
            .map(word -> word.replaceFirst("^0+(?=\\d)", ""))
            .toList();
    return words.isEmpty() ? name : String.join(" ", words);
  }

  private static String serial(String key) {
    return key.replaceAll("\\D+", " ").strip();
  }
}
