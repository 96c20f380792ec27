package org.roadsight.jobs.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.formats.writing.CocoWriter;
import org.roadsight.data.formats.writing.CvatWriter;
import org.roadsight.data.formats.writing.SetWriter;
import org.roadsight.data.formats.writing.YoloWriter;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.importing.Changes;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.importing.ReviewImport;
import org.roadsight.jobs.label.Street;

class RoundTripTest {
  private static final Set<Side> ALL = Set.of(Side.values());
  private static final ImportOptions OPTIONS = ImportOptions.of(Redaction.NONE);

  @TempDir Path folder;
  private Street street;
  private Path out;

  static Stream<SetWriter> writers() {
    return Stream.of(new CocoWriter(), new CvatWriter(), new YoloWriter());
  }

  static Stream<SetWriter> writersThatListEveryPicture() {
    return writers().limit(2);
  }

  @BeforeEach
  void prepare() {
    street = Street.in(folder);
    out = folder.resolve("out");
  }

  @ParameterizedTest
  @MethodSource("writers")
  void boxesTagsCoverageAndCamerasReachAnotherWorkspace(SetWriter writer) throws IOException {
    street.film(0, 3, true);
    Files.writeString(
        street.footage().resolve("coverage.csv"),
        "file,car,bus\ncam0/0.png,complete,unknown\ncam1/2.png,partial,complete");
    Files.writeString(
        street.footage().resolve("tags.csv"),
        "file,tags\ncam0/1.png,rain;no-accident;no-highway\ncam2/0.png,night");
    street.importAgain();
    export(writer).labels(out, ALL);
    try (Stream<Path> apart = Files.walk(out.resolve("images/incomplete"))) {
      assertThat(apart.filter(Files::isRegularFile)).hasSize(2);
    }
    new ImportJob(folder.resolve("other"), Progress.SILENT).run(List.of(out), OPTIONS);

    Map<String, Scene> originals = Maps.uniqueIndex(scenes(), it -> it.frame().pixelHash());
    List<Scene> copies = Workspace.open(folder.resolve("other")).frames().scenes();
    assertThat(copies)
        .hasSize(9)
        .extracting(Scene::coverage)
        .containsOnly(
            Map.of("car", Coverage.COMPLETE),
            Map.of("car", Coverage.PARTIAL, "bus", Coverage.COMPLETE),
            Map.of("car", Coverage.COMPLETE, "bus", Coverage.COMPLETE));
    assertThat(copies.stream().flatMap(Scene::tagged)).hasSize(2);
    for (Scene copy : copies) {
      Scene original = originals.get(copy.frame().pixelHash());
      assertThat(copy.labels()).containsExactlyInAnyOrderElementsOf(original.labels());
      assertThat(copy.coverage()).isEqualTo(original.coverage());
      assertThat(copy.frame().camera()).isEqualTo(original.frame().camera());
    }
    review(true);
    assertThat(scenes())
        .allMatch(it -> it.coverage().equals(originals.get(it.frame().pixelHash()).coverage()));
  }

  @ParameterizedTest
  @MethodSource("writersThatListEveryPicture")
  void frameThatNobodyOpenedDoesNotComeBackAsEmpty(SetWriter writer) throws IOException {
    street.film(0, 1, false);
    export(writer).queue(out, ALL, 3);

    assertThat(review(false)).isEqualTo(new Changes(0, 0, 0));
    assertThat(scenes()).allMatch(it -> it.coverage().isEmpty());
    assertThat(review(true)).isEqualTo(new Changes(0, 3, 0));
  }

  @ParameterizedTest
  @MethodSource("writersThatListEveryPicture")
  void correctedFileAloneBringsBackTheFramesThatWereChanged(SetWriter writer) throws IOException {
    street.film(0, 1, false).propose();
    export(writer).queue(out, ALL, 3);
    Path sent =
        out.resolve(
            writer instanceof CocoWriter
                ? "annotations/instances_default.json"
                : "annotations.xml");
    String corrected =
        Files.readString(sent)
            .replace("\"category_id\":4", "\"category_id\":5")
            .replace("label=\"truck\"", "label=\"bus\"");
    out = Files.createDirectories(folder.resolve("returned"));
    Files.writeString(out.resolve(sent.getFileName()), corrected);

    assertThat(review(false)).isEqualTo(new Changes(0, 1, 0));
    assertThat(scenes().stream().flatMap(Scene::boxed))
        .containsExactlyInAnyOrder(
            new Label.Boxed("car", Street.box(0), Provenance.REVIEWER),
            new Label.Boxed("car", Street.box(1), Provenance.REVIEWER),
            new Label.Boxed("bus", Street.box(2), Provenance.REVIEWER));
  }

  private LabelExport export(SetWriter writer) {
    return new LabelExport(street.workspace(), writer, Progress.SILENT);
  }

  private Changes review(boolean allChecked) {
    return new ReviewImport(street.workspace(), Progress.SILENT)
        .run(List.of(out), OPTIONS, allChecked);
  }

  private List<Scene> scenes() {
    return street.workspace().frames().scenes();
  }
}
