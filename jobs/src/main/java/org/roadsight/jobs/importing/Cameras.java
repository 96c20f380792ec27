package org.roadsight.jobs.importing;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.io.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.formats.ExportName;
import org.roadsight.data.formats.PublishedSplit;

/**
 * The camera or recording of each file in a source. In doubt it joins files rather than parts them,
 * since one camera taken for two could end up on both sides of the split.
 *
 * @param evidence where they were found, as in "file names"
 * @param doubted whether the names were passed over, as they set nearly every file apart
 * @param recordings those that are no more than the name of a video file
 */
record Cameras(
    Map<String, String> byFile, String evidence, boolean doubted, Set<String> recordings) {
  private static final int FEWEST_TO_DOUBT = 5;

  /** Short of this share of cameras with one frame, they may be real: some sets are that sparse. */
  private static final double NEARLY_ALL = 0.9;

  private static final CharMatcher SEPARATORS = CharMatcher.anyOf("-_. ()");
  private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
  private static final Pattern ROBOFLOW_SUFFIX = Pattern.compile("(_[A-Za-z]{3,4})?\\.rf\\.\\w+$");
  private static final Pattern NUMBER_AND_CLOCK = Pattern.compile("^(\\d+)_[0-2]\\d[0-5]\\d$");
  private static final Pattern RANDOM = Pattern.compile("(?i)(?=.*[a-f])[0-9a-f-]{16,}");
  private static final Pattern COUNTER =
      Pattern.compile("(?i)(?:frame|image|img)?[-_ (]*\\d+\\)?$");
  private static final Pattern LEADING_MOMENT =
      Pattern.compile(
          "(?i)1\\d{9}(?:\\d{3}|\\.\\d+)?(?=[-_ ])|\\d+(?=[-_ ]+cam(?:era)?[-_ ]?\\d+$)");
  private static final Pattern COUNTER_AND_WORDS = Pattern.compile("\\d{5,}[-_ ]\\D+");
  private static final Pattern NUMBERED_WORD = Pattern.compile("[A-Za-z]*\\d[A-Za-z0-9.]*");
  private static final Pattern DATE = Pattern.compile(Timestamp.DATE);
  private static final Pattern SAYS_NOTHING =
      Pattern.compile(
          "(?i)|(jpeg)?images?|imgs?|frames?|pic(ture)?s?|photos?|snap(shot)?s?|screenshots?"
              + "|captures?|videos?|clips?|recordings?|dsc|rgb|data|incomplete|obj(_\\w+_data)?");

  static Cameras matching(Pattern pattern, List<String> files) {
    Map<String, String> byFile = new HashMap<>();
    for (String file : files) {
      Matcher match = pattern.matcher(file);
      String camera = match.find() ? match.group(Math.min(1, match.groupCount())) : null;
      if (camera == null || camera.isEmpty()) {
        throw new RoadsightException(
            "--camera '%s' finds no camera in %s. It must match every picture's path."
                .formatted(pattern, file));
      }
      byFile.put(file, camera);
    }
    return new Cameras(byFile, "--camera", false, Set.of());
  }

  /** {@code isLabel} tells the folders that describe pictures, and so are not cameras. */
  static Cameras infer(
      String source, List<String> pictures, List<String> videos, Predicate<String> isLabel) {
    Cameras ofPictures = infer(source, pictures, isLabel);
    Map<String, String> byFile = new HashMap<>(ofPictures.byFile());
    Set<String> recordings = new HashSet<>();
    Map<String, String> folders = each(videos, file -> folder(file, isLabel));
    for (String video : videos) {
      String stem = stem(video);
      Optional<String> camera =
          besideTime(stem, true)
              .filter(name -> name.length() > 3 || !DIGITS.matchesAllOf(name))
              .or(() -> Optional.ofNullable(distinct(folders) > 1 ? folders.get(video) : null));
      byFile.put(video, camera.orElse(stem));
      if (camera.isEmpty()) {
        recordings.add(stem);
      }
    }
    String evidence =
        pictures.isEmpty() && distinct(folders) > 1 ? "names and folders" : ofPictures.evidence();
    return new Cameras(byFile, evidence, ofPictures.doubted(), recordings);
  }

  /** For pictures alone. */
  static Cameras infer(String source, List<String> files, Predicate<String> isLabel) {
    Multiset<String> endings = HashMultiset.create();
    files.forEach(file -> moment(stem(file)).ifPresent(at -> endings.add(trim(at.after()))));
    boolean endingsRepeat = 2 * endings.elementSet().size() <= endings.size();

    Map<String, String> stamped = each(files, file -> besideTime(stem(file), endingsRepeat));
    Map<String, String> folders = each(files, file -> folder(file, isLabel));
    Map<String, String> numbered = each(files, file -> recording(stem(file), source));

    Map<String, String> byFile = new HashMap<>(numbered);
    // One folder for all, or one wordy prefix for all, tells the files' cameras apart no better.
    boolean useFolders = distinct(folders) > 1 || distinct(numbered) <= 1;
    if (useFolders) {
      byFile.putAll(folders);
    }
    boolean useStamps =
        distinct(stamped) > 1
            || distinct(folders) <= 1
            || stamped.values().stream().anyMatch(DIGITS::matchesAnyOf);
    if (useStamps) {
      byFile.putAll(stamped);
    }
    if (nearlyAllStandAlone(byFile)) {
      Map<String, String> joined =
          Maps.toMap(byFile.keySet(), it -> folders.getOrDefault(it, source));
      if (distinct(joined) < distinct(byFile)) {
        return new Cameras(joined, "folders", true, Set.of());
      }
    }
    boolean fromFolders = useFolders && !folders.isEmpty() && (!useStamps || stamped.isEmpty());
    return new Cameras(byFile, fromFolders ? "folders" : "file names", false, Set.of());
  }

  Cameras only(Set<String> files) {
    return new Cameras(
        Map.copyOf(Maps.filterKeys(byFile, files::contains)), evidence, doubted, recordings);
  }

  private static boolean nearlyAllStandAlone(Map<String, String> byFile) {
    Set<Multiset.Entry<String>> cameras = HashMultiset.create(byFile.values()).entrySet();
    long alone = cameras.stream().filter(it -> it.getCount() == 1).count();
    return alone >= FEWEST_TO_DOUBT && alone >= NEARLY_ALL * cameras.size();
  }

  /** A date and time, or its stand-in, as in {@code 1616222574_north} and {@code 123_cam1}. */
  private static Optional<Timestamp> moment(String stem) {
    Matcher leading = LEADING_MOMENT.matcher(stem);
    return Timestamp.find(stem)
        .or(
            () ->
                leading.lookingAt()
                    ? Optional.of(new Timestamp("", null, stem.substring(leading.end())))
                    : Optional.empty());
  }

  /** As in {@code 1001-2021_03_20_064254} and {@code images_20200508_1050_NT_A191E1}. */
  private static Optional<String> besideTime(String stem, boolean endingsRepeat) {
    return moment(stem)
        .flatMap(
            at -> {
              String before = NUMBER_AND_CLOCK.matcher(trim(at.before())).replaceFirst("$1");
              String after = endingsRepeat ? trim(at.after()) : "";
              // A short ending is more likely a sequence number.
              boolean endsInId = after.length() > 4 && DIGITS.matchesAnyOf(after);
              return endsInId && DIGITS.matchesNoneOf(before)
                  ? Optional.of(after)
                  : telling(before).or(() -> telling(after));
            });
  }

  private static Optional<String> folder(String file, Predicate<String> isLabel) {
    String folders = file.substring(0, Math.max(0, file.lastIndexOf('/')));
    return telling(
        Splitter.on('/')
            .splitToStream(folders)
            .filter(isLabel.negate())
            .collect(joining("/"))
            .transform(path -> Splitter.on('/').splitToStream(withoutTime(path)))
            .map(Cameras::trim)
            .filter(name -> telling(name).isPresent() && !isLabel.test(name))
            .filter(name -> PublishedSplit.sideNamed(name).isEmpty())
            .collect(joining("/")));
  }

  private static String withoutTime(String path) {
    return Timestamp.find(path)
        .map(at -> at.before() + at.after())
        .orElseGet(() -> DATE.matcher(path).replaceAll(""));
  }

  /** As in {@code test10_35} and {@code noon_1701_c}. Bare numbers are one recording. */
  private static Optional<String> recording(String stem, String source) {
    if (moment(stem).isPresent() || COUNTER_AND_WORDS.matcher(stem).matches()) {
      return Optional.of(source);
    }
    if (RANDOM.matcher(stem).matches()) {
      return Optional.empty();
    }
    Matcher counter = COUNTER.matcher(stem);
    if (counter.find()) {
      return Optional.of(telling(trim(stem.substring(0, counter.start()))).orElse(source));
    }
    Matcher word = NUMBERED_WORD.matcher(stem);
    return word.find() ? Optional.of(word.group()) : Optional.empty();
  }

  private static Map<String, String> each(
      List<String> files, Function<String, Optional<String>> rule) {
    Map<String, String> found = new HashMap<>();
    files.forEach(file -> rule.apply(file).ifPresent(camera -> found.put(file, camera)));
    return found;
  }

  private static int distinct(Map<String, String> byFile) {
    return Set.copyOf(byFile.values()).size();
  }

  private static Optional<String> telling(String name) {
    return SAYS_NOTHING.matcher(name).matches() ? Optional.empty() : Optional.of(name);
  }

  /** The name of an exported frame is a hash, and says nothing of its camera. */
  private static String stem(String file) {
    return ExportName.in(file).isPresent()
        ? ""
        : ROBOFLOW_SUFFIX.matcher(Files.getNameWithoutExtension(file)).replaceFirst("");
  }

  private static String trim(String name) {
    return SEPARATORS.trimFrom(name);
  }
}
