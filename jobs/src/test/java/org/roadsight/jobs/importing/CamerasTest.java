package org.roadsight.jobs.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CamerasTest {
  @ParameterizedTest
  @CsvSource({
    "images/1001-2021_03_20_064254 images/2001-2021_03_20_064254, 1001 2001",
    "a/1001_0023_20221107002509_971 b/1001_1148_20221020115515_535, 1001 1001",
    "TfL_20200502_0500_00001.06592 TfL-20200501-1320-00001.06592, 00001.06592 00001.06592",
    "north_2021-03-20T06-42-54_001 south_2021-03-20T06-42-54_001, north south",
    "north/shot-20210320-064254 south/shot-20210320-064254, north south",
    "batch1/cam7-20210320-064254 batch2/cam7-20210320-074254, cam7 cam7",
    "north/2021/03/20/064254 north/2021/03/21/064254, north north",
    "plaza/images/frame1_jpg.rf.0a77 quay/images/frame1_jpg.rf.d4f0, plaza quay",
    "train/images/clipA_frame1_jpg.rf.0a valid/images/clipB_frame9_jpg.rf.d4, clipA clipB",
    "fire/test10_35 no-fire/test10_1 fire/test3_4, test10 test10 test3",
    "all/test10_35 all/test3_4, test10 test3",
    "noon_1701_c pm_1701_n, 1701 1701",
    "000123_rgb 000123_depth 000124_rgb, set set set",
    "north/1616222574_rgb north/1616222575_rgb quay/1616222574_rgb, north north quay",
    "1616222574_cam1 1616222575_cam1 1616222574_cam2 1616222576123_cam2, cam1 cam1 cam2 cam2",
    "a/7_cam1 b/8_cam1 a/7_cam2 b/8_cam2, cam1 cam1 cam2 cam2",
    "0701_frame1 0702_frame1, 0701 0702",
    "1_left 2_left 3_left 4_left 5_left, set set set set set",
    "am_1_c am_2_c am_3_c am_4_c am_5_c am_6_c pm_6_c, 1 2 3 4 5 6 6",
    "frame001 000002 IMG_0003, set set set",
    "sunset 9f8e7d6c5b4a39281706, null null"
  })
  void camerasAreInferredFromNamesOrFolders(String stems, String expected) {
    List<String> files = Splitter.on(' ').splitToStream(stems).map(it -> it + ".jpg").toList();
    Map<String, String> found = Cameras.infer("set", files, it -> it.endsWith("fire")).byFile();
    assertThat(String.join(" ", files.stream().map(found::get).toList())).isEqualTo(expected);
  }

  @Test
  void namesThatSetEveryFrameApartGiveWayToFolders() {
    List<String> files =
        IntStream.range(0, 6).mapToObj(it -> "quay/" + it + "-20210320-0642.jpg").toList();
    Cameras cameras = Cameras.infer("set", files, _ -> false);

    assertThat(cameras.byFile().values()).hasSize(6).containsOnly("quay");
    assertThat(cameras.doubted()).isTrue();
  }

  @Test
  void patternMustFindACameraForEveryPicture() {
    Pattern pattern = Pattern.compile("cam(\\d+)");
    assertThat(Cameras.matching(pattern, List.of("x/cam7.jpg")).byFile()).containsValue("7");
    assertThatThrownBy(() -> Cameras.matching(pattern, List.of("other.jpg")))
        .hasMessageContaining("other.jpg");
  }

  @Test
  void exportOfOneCameraIsOneCamera() {
    List<String> files =
        List.of(
            "images/train/bridge/roadsight-1deb71380f1e15d2.jpg",
            "images/train/bridge/roadsight-970be20c9bfc77a4.jpg");
    assertThat(Cameras.infer("out", files, _ -> false).byFile().values())
        .containsExactly("bridge", "bridge");
  }
}
