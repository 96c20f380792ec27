package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.roadsight.data.published.Shot;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scoring.TestQuestion;

/**
 * Tells questions apart. Their IDs are enough, unless a benchmark gives one ID to several, as when
 * files were combined. Those are then known by their pictures and wording too.
 */
final class Keys {
  /** The detail is empty unless the ID is shared. */
  record Identity(String id, List<String> detail) {}

  private record Asked(String id, List<String> pictures, String wording) {
    List<String> detail() {
      return Lists.asList(wording, pictures.stream().map(Shot::inFolder).toArray(String[]::new));
    }
  }

  private final Format format;
  private final Set<String> shared = new HashSet<>();

  private Keys(Format format) {
    this.format = format;
  }

  static Keys ofQuestions(Format format, List<TestQuestion> questions) {
    var keys = new Keys(format);
    keys.findShared(questions, keys::asked);
    return keys;
  }

  /**
   * Models may be prompted in different words, so each one's records are compared only among
   * themselves.
   */
  static Keys ofSubmissions(Format format, List<Submission> submissions) {
    var keys = new Keys(format);
    submissions.forEach(it -> keys.findShared(it.predictions(), keys::asked));
    return keys;
  }

  Identity of(Prediction prediction) {
    return key(asked(prediction));
  }

  Identity of(TestQuestion question) {
    return key(asked(question));
  }

  private <T> void findShared(List<T> records, Function<T, Asked> reading) {
    Map<String, Asked> first = HashMap.newHashMap(records.size());
    for (T record : records) {
      Asked asked = reading.apply(record);
      Asked earlier = first.putIfAbsent(asked.id(), asked);
      if (earlier != null && !earlier.detail().equals(asked.detail())) {
        shared.add(asked.id());
      }
    }
  }

  private Identity key(Asked asked) {
    return new Identity(asked.id(), shared.contains(asked.id()) ? asked.detail() : List.of());
  }

  private Asked asked(Prediction it) {
    return new Asked(id(it.task(), it.id()), it.shown(), it.question());
  }

  private Asked asked(TestQuestion question) {
    Sample sample = question.sample();
    Published published = requireNonNull(sample.published());
    return new Asked(id(sample.task(), published.id()), published.pictures(), sample.wording());
  }

  private String id(Task task, String id) {
    return format.hasFilePerTask() ? task.key() + "/" + id : id;
  }
}
