package org.roadsight.jobs.train;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.core.picture.Size;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.loading.BaseModel;
import org.roadsight.jobs.grounding.Exhibits;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.Recipe;
import org.roadsight.jobs.recipes.Coursebook;

/** Opens the lessons that a recipe's data names, each once, for a model with these coordinates. */
final class Library {
  private final Exhibits exhibits;
  private final Function<Size, Coordinates> model;
  private final Map<Recipe.Data, Lessons> opened = new HashMap<>();

  Library(Exhibits exhibits, Function<Size, Coordinates> model) {
    this.exhibits = exhibits;
    this.model = model;
  }

  static Library of(Workspace workspace, Model model, BaseModel opened, Progress progress) {
    return new Library(
        new Exhibits(workspace, model.grounding(), progress),
        size -> model.profile(opened).on(size, opened.budget()));
  }

  Lessons lessons(Recipe.Data data) {
    return opened.computeIfAbsent(data, this::open);
  }

  private Lessons open(Recipe.Data data) {
    return data.file() == null ? ofDataset(data) : ofFile(data.file(), data.hash());
  }

  private Lessons ofFile(Recipe.File file, String hash) {
    Coursebook book = Coursebook.open(file, exhibits.workspace(), Progress.SILENT);
    if (!book.hash().equals(hash)) {
      throw new RoadsightException(
          "%s or its pictures changed while in use. Run the command again.".formatted(file.path()));
    }
    if (book.heldOut() > 0) {
      exhibits
          .progress()
          .note(
              "Left out of %s, as they show validation or test frames: %,d rows.",
              file.path(), book.heldOut());
    }
    if (book.unlearnable() > 0) {
      exhibits
          .progress()
          .note(
              "Left out of %s, as they have no answer about a picture: %,d rows.",
              file.path(), book.unlearnable());
    }
    return new FileLessons(Path.of(file.path()), book, exhibits, model);
  }

  private Lessons ofDataset(Recipe.Data data) {
    Dataset dataset = exhibits.workspace().datasets().get(data.dataset());
    if (!dataset.hash().equals(data.hash())) {
      throw new RoadsightException(
          "The dataset \"%s\" was replaced while in use. Run the command again."
              .formatted(dataset.name()));
    }
    return new DatasetLessons(dataset, new Topics(data.tasks(), data.captions()), exhibits, model);
  }
}
