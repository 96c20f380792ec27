package org.roadsight.jobs.train;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.models.Recipe.Captions;

class LessonsTest {
  @Test
  void boxesAreTaughtInPixelsOfThePictureAsTheModelSeesIt(@TempDir Path folder) {
    TinyStudio studio = TinyStudio.in(folder);
    var budget = new PixelBudget(448 * 448, 448 * 448);
    var lessons =
        new DatasetLessons(
            studio.dataset(),
            new Topics(List.of(), Captions.BEST),
            new Exhibits(studio.workspace(), Optional.empty(), Progress.SILENT),
            size -> Profile.QWEN2_5_VL.on(size, budget));

    // Vehicles are 12 pixels wide and start at 4, 24 or 44, and the picture grows 7 times.
    assertThat(lessons.examples(lessons.training()).stream().flatMap(it -> it.exchanges().stream()))
        .filteredOn(it -> it.answer().startsWith("["))
        .isNotEmpty()
        .allMatch(it -> it.question().contains("in pixels of the 448x448 picture"))
        .allMatch(
            it -> it.answer().matches("(\\[(28,\\d+,112|168,\\d+,252|308,\\d+,392),\\d+] ?)+"));
  }
}
