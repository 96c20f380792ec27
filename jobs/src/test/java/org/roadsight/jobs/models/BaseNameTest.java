package org.roadsight.jobs.models;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaseNameTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "/home/a/.cache/huggingface/hub/models--Qwen--Qwen2.5-VL-7B-Instruct/snapshots/cc59",
        "/mnt/.cache/modelscope/hub/models/Qwen/Qwen2___5-VL-7B-Instruct",
        "/mnt/.cache/modelscope/hub/Qwen/Qwen2.5-VL-7B-Instruct"
      })
  void pathInACacheGivesTheHubName(String path) {
    assertThat(BaseName.hubName(path)).contains("Qwen/Qwen2.5-VL-7B-Instruct");
  }
}
