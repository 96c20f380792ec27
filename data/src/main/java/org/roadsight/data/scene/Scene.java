package org.roadsight.data.scene;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Provenance.Review;

/**
 * A frame with all that is known about it. Unlabelled is not absent: the queries give a "no", a
 * count or a full list of boxes only where the labels prove it. They ignore rejected labels.
 *
 * @param coverage by class name; a class that is not listed has unknown coverage
 */
public record Scene(Frame frame, List<Label> labels, Map<String, Coverage> coverage) {
  public Scene {
    labels = List.copyOf(labels);
    coverage = Map.copyOf(coverage);
  }

  /** Whether a box or a tag says that it is there. */
  public boolean shows(SceneClass of) {
    return hasBox(of::includes) || hasTag(true, of::includes);
  }

  public Presence presence(SceneClass of) {
    if (shows(of)) {
      return Presence.YES;
    }
    boolean ruledOut =
        isRuledOut(of.name(), of.category())
            || (!of.subcategories().isEmpty()
                && of.subcategories().stream().allMatch(sub -> isRuledOut(sub, of.category())));
    return ruledOut ? Presence.NO : Presence.UNKNOWN;
  }

  /** How many there are, when every one of them is known to have a box. */
  public OptionalInt count(SceneClass of) {
    return isComplete(of) ? OptionalInt.of(boxes(of).size()) : OptionalInt.empty();
  }

  /** The boxes that were drawn. They are all that there are only if {@link #isComplete}. */
  public List<Box> boxes(SceneClass of) {
    List<Box> boxes = new ArrayList<>();
    for (Label label : labels) {
      if (label instanceof Label.Boxed boxed && stands(label) && of.includes(boxed.className())) {
        boxes.add(boxed.box());
      }
    }
    return Collections.unmodifiableList(boxes);
  }

  /**
   * Whether every instance has a box. A category is complete only if it was labelled itself or all
   * its subcategories were.
   */
  public boolean isComplete(SceneClass of) {
    if (hasTag(true, of::includes) && !hasBox(of::includes)) {
      return false;
    }
    if (!of.isCategory()) {
      return isFullyBoxed(of.name(), of.category());
    }
    return isCovered(of.name())
        || (!of.subcategories().isEmpty() && of.subcategories().stream().allMatch(this::isCovered));
  }

  /** Whether a category is complete, for someone who knows no kinds of it but these. */
  public boolean isCompleteAmong(SceneClass category, Collection<String> kinds, Taxonomy taxonomy) {
    return isComplete(category)
        || kinds.stream().filter(category::includes).map(taxonomy::get).allMatch(this::isComplete);
  }

  /** Whether the labels prove anything about any class. */
  public boolean isLabelled(Taxonomy taxonomy) {
    return taxonomy.classes().stream().anyMatch(of -> presence(of) != Presence.UNKNOWN);
  }

  public Stream<Label.Boxed> boxed() {
    return standing(Label.Boxed.class);
  }

  public Stream<Label.Tag> tagged() {
    return standing(Label.Tag.class);
  }

  public Optional<RoadType> roadType() {
    return standing(Label.Road.class).map(Label.Road::type).findFirst();
  }

  public Optional<TimePeriod> timePeriod() {
    return standing(Label.Period.class).map(Label.Period::period).findFirst();
  }

  /** Whether answers drawn from this scene may be test answers. */
  public boolean trusted() {
    return standing(Label.class).allMatch(label -> label.provenance().trusted());
  }

  private boolean isRuledOut(String name, String category) {
    return isFullyBoxed(name, category)
        || hasTag(false, absent -> absent.equals(name) || absent.equals(category));
  }

  /** A label that names only the category could be any of its subcategories. */
  private boolean isFullyBoxed(String name, String category) {
    return (isCovered(name) || isCovered(category))
        && !hasBox(category::equals)
        && !hasTag(true, category::equals);
  }

  private boolean isCovered(String name) {
    return coverage.get(name) == Coverage.COMPLETE;
  }

  // These two run hundreds of times for each frame of a dataset, which is too often for streams.
  private boolean hasBox(Predicate<String> className) {
    for (Label label : labels) {
      if (label instanceof Label.Boxed boxed
          && stands(label)
          && className.test(boxed.className())) {
        return true;
      }
    }
    return false;
  }

  private boolean hasTag(boolean present, Predicate<String> className) {
    for (Label label : labels) {
      if (label instanceof Label.Tag tag
          && tag.present() == present
          && stands(label)
          && className.test(tag.className())) {
        return true;
      }
    }
    return false;
  }

  private <T extends Label> Stream<T> standing(Class<T> kind) {
    return labels.stream().filter(label -> kind.isInstance(label) && stands(label)).map(kind::cast);
  }

  private static boolean stands(Label label) {
    return label.provenance().review() != Review.REJECTED;
  }
}
