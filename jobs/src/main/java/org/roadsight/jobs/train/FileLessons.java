package org.roadsight.jobs.train;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.chat.Part;
import org.roadsight.core.picture.Size;
import org.roadsight.engine.training.Example;
import org.roadsight.jobs.grounding.Exhibit;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.recipes.Coursebook;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Lessons from another trainer's file. Rows that open alike are one, so their pictures are read
 * once.
 */
final class FileLessons implements Lessons {
  private final Exhibits exhibits;
  private final Function<Size, Coordinates> model;
  private final Map<String, List<Passage>> passages = new HashMap<>();
  private final List<Lesson> training = new ArrayList<>();

  FileLessons(Path file, Coursebook book, Exhibits exhibits, Function<Size, Coordinates> model) {
    this.exhibits = exhibits;
    this.model = model;
    Map<Object, List<Passage>> alike = new LinkedHashMap<>();
    book.rows().stream()
        .flatMap(row -> Passage.in(row).stream())
        .forEach(it -> alike.computeIfAbsent(it.opening(), _ -> new ArrayList<>()).add(it));
    for (List<Passage> group : alike.values()) {
      Passage first = group.getFirst();
      String id =
          "%s, record %d, turn %d"
              .formatted(file.getFileName(), first.row().number(), first.from() + 1);
      passages.put(id, group);
      training.add(
          new Lesson(
              id,
              first.pictures().stream().map(Coursebook.Plate::frame).toList(),
              Set.of(),
              group.stream().mapToInt(Passage::answers).sum(),
              0,
              group.stream().mapToInt(Passage::characters).sum()));
    }
  }

  @Override
  public List<Lesson> training() {
    return training;
  }

  @Override
  public List<Lesson> validation() {
    return List.of();
  }

  @Override
  public List<Example> examples(List<Lesson> lessons) {
    List<List<Passage>> wanted =
        lessons.stream().map(it -> requireNonNull(passages.get(it.id()))).toList();
    List<Path> files =
        wanted.stream()
            .flatMap(it -> it.getFirst().pictures().stream())
            .map(Coursebook.Plate::file)
            .distinct()
            .toList();
    Map<Path, Exhibit> shown = new HashMap<>();
    exhibits
        .grounding()
        .ifPresent(
            detector ->
                detector
                    .show(files, exhibits.progress())
                    .forEach(it -> shown.put(it.files().getFirst(), it)));
    return Lists.transform(
        wanted, group -> example(group, file -> shown.getOrDefault(file, Exhibit.plain(file))));
  }

  private Example example(List<Passage> group, Function<Path, Exhibit> exhibit) {
    Map<Path, Size> sizes = new HashMap<>();
    Function<Passage, List<String>> texts =
        passage ->
            passage.texts(
                box -> {
                  Path file = passage.row().pictures().get(box.picture()).file();
                  Size size = sizes.computeIfAbsent(file, _ -> PictureFiles.read(file).size());
                  return model.apply(size).write(box.on(size));
                });
    Passage first = group.getFirst();
    return new Example(
        first.prefix(texts.apply(first), (file, before) -> parts(exhibit.apply(file), before)),
        group.stream().flatMap(it -> it.exchanges(texts.apply(it)).stream()).toList());
  }

  /** A picture that the text has introduced by its camera gets the findings of such a picture. */
  private List<Part> parts(Exhibit exhibit, String before) {
    List<String> camera = Exhibit.cameraIntroducedBy(before).stream().toList();
    return exhibit.named(camera).show(model).parts().stream().skip(camera.size()).toList();
  }
}
