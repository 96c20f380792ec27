package org.roadsight.jobs.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.generate.GenerateJob;
import org.roadsight.vision.decoding.PictureFiles;

class SettingAsideTest extends Importing {
  private static final Site SITE = new Site(1);

  @Test
  void faultsAndCopiesAreSetAsideAndStayOnceTakenBack() throws IOException {
    Files.copy(SITE.save(footage.resolve("cam_1.jpg"), 1), footage.resolve("cam_2.jpg"));
    save("cam_3.jpg", SITE.picture(1));
    save("cam_4.jpg", new Picture(160, 120, new byte[3 * 160 * 120]));
    save("cam_5.jpg", SITE.picture(5).resize(16, 12).resize(160, 120));
    run(footage);
    String original = "duplicate of " + footage.getFileName() + "/cam_1.jpg";
    assertThat(setAside())
        .containsExactly(
            "cam_2.jpg " + original,
            "cam_3.jpg " + original,
            "cam_4.jpg blank: it is all one shade",
            "cam_5.jpg blurred: most of it has no sharp edge");
    assertThat(storedPictures()).isOne();

    run(keeping("blurred"), footage);
    run(keeping("cam_3.jpg"), footage);
    run(footage);

    assertThat(files()).containsExactly("cam_1.jpg", "cam_3.jpg", "cam_5.jpg");
    assertThat(setAside()).hasSize(2);
  }

  @Test
  void samePictureWithOtherLabelsIsNoDuplicate() throws IOException {
    Files.writeString(footage.resolve("classes.txt"), "car");
    String one = "0 0.5 0.5 0.2 0.2\n";
    Map<String, String> labels =
        Map.of("b", one + "0 0.2 0.2 0.1 0.1", "c", one, "d", one, "e", "");
    for (String name : List.of("a", "b", "c", "d", "e")) {
      SITE.save(footage.resolve(name + ".jpg"), 1);
      if (labels.containsKey(name)) {
        Files.writeString(footage.resolve(name + ".txt"), labels.get(name));
      }
    }
    run(footage);
    assertThat(files()).containsExactly("b.jpg", "c.jpg", "e.jpg");
  }

  @Test
  void singleFilesBelongToTheirFolderAndLeaveTheRestAlone() throws IOException {
    Path nameless = SITE.save(footage.resolve("снимок 1"), 1);
    Path second = SITE.save(footage.resolve("снимок 2.png"), 2);
    Files.writeString(footage.resolve("bad.jpg"), "");
    assertThat(run(nameless)).isEqualTo(new Changes(1, 0, 0));
    assertThat(run(footage)).isEqualTo(new Changes(1, 0, 1));
    assertThat(run(second)).isEqualTo(new Changes(0, 0, 1));
    assertThat(setAside()).containsExactly("bad.jpg the file is empty");
  }

  @Test
  void removalTakesPicturesAndDatasetsButNoReviewUnlessTold() throws IOException {
    for (int site = 0; site < 3; site++) {
      new Site(site).save(footage.resolve("Accident/site" + site + "_1.jpg"), 1);
      new Site(site).save(footage.resolve("Non Accident/site" + site + "_2.jpg"), 2);
    }
    run(footage);
    Workspace opened = Workspace.open(workspace);
    new GenerateJob(opened, Progress.SILENT).run("default", 1);
    opened
        .frames()
        .correct(
            Map.of(
                frames().getLast().id(),
                new Correction(List.of(), Map.of("car", Coverage.COMPLETE))));
    var job = new RemoveJob(opened);

    assertThat(job.run(List.of(footage.resolve("Accident")), false))
        .isEqualTo(new RemoveJob.Removal(3, 0, List.of("default")));
    assertThat(storedPictures()).isEqualTo(3);
    assertThatThrownBy(() -> job.run(List.of(footage.resolve("Acc")), false))
        .hasMessageContaining("not in the workspace");
    assertThatThrownBy(() -> job.run(List.of(footage), false))
        .hasMessageContaining("reviewed 1 frame");

    job.run(List.of(footage.getFileName()), true);
    assertThat(storedPictures()).isZero();
    assertThat(opened.sources().names()).isEmpty();
    assertThat(opened.cameras().sides()).hasSize(3);
    assertThat(footage.resolve("Accident/site0_1.jpg")).exists();
  }

  @Test
  void removalLeavesNoPixelsInReportsOrTheCache() throws IOException {
    run(SITE.save(footage.resolve("a.jpg"), 1));
    Path features = workspace.resolve("cache/features/entry");
    Path report = workspace.resolve("reports/old.html");
    AtomicFiles.write(features, new byte[1]);
    AtomicFiles.write(report, "<img src='data:image/jpeg;base64,/9j+4A=='>".getBytes(UTF_8));

    new RemoveJob(Workspace.open(workspace)).run(List.of(footage), false);

    assertThat(features).doesNotExist();
    assertThat(report).hasContent("<img src='data:,'>");
  }

  @Test
  void otherPictureUnderAReviewedFramesNameDoesNotGetItsBoxes() {
    run(SITE.save(footage.resolve("latest.jpg"), 1));
    Frame reviewed = frames().getFirst();
    Workspace.open(workspace)
        .frames()
        .correct(
            Map.of(reviewed.id(), new Correction(List.of(), Map.of("car", Coverage.COMPLETE))));

    Path later = SITE.save(footage.resolve("latest.jpg"), 5);
    assertThatThrownBy(() -> run(later)).hasMessageContainingAll("latest.jpg", "Rename");

    assertThat(frames()).containsExactly(reviewed);
  }

  @Test
  void pictureNamedWithoutItsLabelFileDoesNotLoseItsBoxes() throws IOException {
    Path picture = SITE.save(footage.resolve("a.jpg"), 1);
    Path names = Files.writeString(footage.resolve("classes.txt"), "car");
    Path labels = Files.writeString(footage.resolve("a.txt"), "0 .5 .5 .2 .2");
    run(footage);

    assertThatThrownBy(() -> run(picture)).hasMessageContainingAll("a.jpg", "label files");

    assertThat(run(picture, names, labels)).isEqualTo(new Changes(0, 0, 1));
    assertThat(scenes().getFirst().boxed()).hasSize(1);
  }

  private void save(String file, Picture picture) {
    AtomicFiles.write(footage.resolve(file), PictureFiles.png(picture));
  }
}
