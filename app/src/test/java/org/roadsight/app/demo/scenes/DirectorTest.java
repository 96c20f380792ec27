package org.roadsight.app.demo.scenes;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectorTest {
  @ParameterizedTest
  @ValueSource(ints = {16, 39, 40})
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aCameraWithLittleRoomStillSeesAJamInAThirdOfItsFrames(int camera) {
    assertThat(Director.scenes(camera, 0)).hasSize(6).filteredOn(Scene::congested).hasSize(2);
  }
}
