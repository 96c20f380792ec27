package org.roadsight.data.predictions;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.published.CodaLm;
import org.roadsight.data.published.Download;
import org.roadsight.data.published.Ltd;
import org.roadsight.data.published.MitsQuestions;
import org.roadsight.data.published.Part;
import org.roadsight.data.published.Samples;
import org.roadsight.data.published.Shot;
import org.roadsight.data.published.UniVlt;
import org.roadsight.data.samples.Benchmark;
import org.roadsight.data.samples.Published;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.samples.Task;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.TestQuestion;

/**
 * The questions that predictions answer: from their own records, or from a benchmark's download.
 */
final class Questions {
  private static final Pattern REGION = Pattern.compile("_w_boxes|_object_\\d+");
  private static final Pattern CAMERA_ID = Pattern.compile("\\b\\d{3,}\\b");

  private Questions() {}

  /** Of a record that has its references. The scale is that of LTD's boxes in them. */
  static TestQuestion of(Format format, Prediction record, Coordinates scale) {
    String reference = record.references().getFirst();
    List<String> pictures = record.shown();
    return clustered(
        switch (format.benchmark()) {
          case MITS ->
              inCategory(
                  MitsQuestions.sample(
                      record.id(),
                      pictures.getFirst(),
                      record.task(),
                      record.question(),
                      reference),
                  record.kind());
          case LTD ->
              withCameras(
                  Ltd.sample(
                      record.id(), pictures, record.task(), record.question(), reference, scale),
                  record);
          case LINGOQA, CODA_LM, OMNIDRIVE ->
              Samples.of(
                  new Published(format.benchmark(), record.id(), pictures, reference),
                  record.task(),
                  record.task() == Task.REGION_PERCEPTION && !record.kind().isEmpty()
                      ? CodaLm.group(record.kind())
                      : Sample.SCENE,
                  Sample.SCENE,
                  record.question(),
                  new Reference.Text(record.references()));
        });
  }

  /** Those of the test side that belong to these tasks. */
  static List<TestQuestion> of(Download download, Set<Task> tasks, Coordinates scale) {
    List<Part> tested = download.placed().stream().filter(it -> it.side() == Side.TEST).toList();
    try (Stream<Sample> samples =
        new Download(download.benchmark(), tested.isEmpty() ? download.parts() : tested, List.of())
            .samples(scale)) {
      return samples.filter(it -> tasks.contains(it.task())).map(Questions::clustered).toList();
    }
  }

  /** The folder of the first picture, which is its camera or clip. Empty if there is none. */
  static String folder(List<String> pictures) {
    return pictures.isEmpty() ? "" : Shot.folder(pictures.getFirst());
  }

  private static TestQuestion clustered(Sample sample) {
    Benchmark benchmark = requireNonNull(sample.published()).benchmark();
    String picture = sample.frames().getFirst();
    String cluster =
        switch (benchmark) {
          case MITS -> picture;
          case LTD, LINGOQA -> folder(sample.frames());
          case CODA_LM -> REGION.matcher(picture).replaceAll("");
          case OMNIDRIVE -> Objects.toString(UniVlt.drive(picture), "");
        };
    return new TestQuestion(sample, cluster.isEmpty() ? picture : cluster, benchmark.title());
  }

  private static Sample inCategory(Sample sample, String category) {
    return category.isEmpty() ? sample : changed(sample, category, sample.reference());
  }

  /** If neither paths nor question tell which cameras were shown, they are all that are named. */
  private static Sample withCameras(Sample sample, Prediction record) {
    List<String> risky = ids(record.references().getFirst());
    if (sample.task() != Task.CAMERA_ID
        || risky.isEmpty()
        || !(sample.reference() instanceof Reference.Unscorable)) {
      return sample;
    }
    List<String> named =
        ids(String.join(" ", risky) + " " + record.question() + " " + record.answer());
    return changed(sample, sample.category(), new Reference.Cameras(risky, named));
  }

  private static List<String> ids(String text) {
    return CAMERA_ID.matcher(text).results().map(MatchResult::group).distinct().toList();
  }

  private static Sample changed(Sample it, String category, Reference reference) {
    return new Sample(
        it.frames(),
        it.task(),
        it.template(),
        category,
        it.subject(),
        it.wording(),
        reference,
        it.provenance(),
        it.published());
  }
}
