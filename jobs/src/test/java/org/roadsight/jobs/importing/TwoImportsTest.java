package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.roadsight.core.AtomicFiles;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.scene.Frame;
import org.roadsight.vision.decoding.PictureFiles;

/** An import that planned without knowing the other's cameras would take one camera for two. */
class TwoImportsTest extends Importing {
  private Path one;
  private Path other;

  @BeforeEach
  void filmOneCameraUnderTwoNames() {
    one = footage.resolve("one");
    other = footage.resolve("other");
    AtomicFiles.write(
        one.resolve("1001-2021_03_20_120000.jpg"), PictureFiles.jpeg(new Site(1).picture(1), 0.9));
    AtomicFiles.write(
        other.resolve("Cam_01001-2021_03_21_120000.jpg"),
        PictureFiles.jpeg(new Site(2).picture(1), 0.9));
  }

  @Test
  void firstImportThatAnotherOvertakesStoresNothingUntilItIsRunAgain() {
    assertThatThrownBy(() -> importOther(() -> run(one))).hasMessageEndingWith("Run it again.");
    assertThat(frames()).hasSize(1);

    run(other);

    assertThat(frames()).map(Frame::camera).containsExactly("1001", "1001");
  }

  @Test
  void nothingGetsInBetweenAPlanAndItsImport() {
    run(one);

    importOther(() -> assertThatThrownBy(() -> run(one)).hasMessageContaining("Wait until"));

    assertThat(frames()).hasSize(2);
  }

  private void importOther(Runnable whilePlanning) {
    var progress =
        new Progress() {
          @Override
          public void note(String sentence) {}

          @Override
          public Meter start(String work, long total) {
            if (work.equals("Matching cameras")) {
              whilePlanning.run();
            }
            return _ -> {};
          }
        };
    new ImportJob(workspace, progress).run(List.of(other), PLAIN);
  }
}
