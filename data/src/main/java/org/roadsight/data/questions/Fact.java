package org.roadsight.data.questions;

import java.util.List;
import org.roadsight.data.samples.Reference;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.SceneClass;

/**
 * An answer that still lacks its question.
 *
 * @param about the classes that the question names; none when it is about the whole picture
 */
record Fact(String category, List<SceneClass> about, Reference reference) {
  static Fact about(SceneClass one, Reference reference) {
    return new Fact(one.category(), List.of(one), reference);
  }

  static Fact about(SceneClass one, SceneClass other, Reference reference) {
    return new Fact(one.category(), List.of(one, other), reference);
  }

  static Fact aboutScene(Reference reference) {
    return new Fact(Sample.SCENE, List.of(), reference);
  }

  String subject() {
    return switch (about.size()) {
      case 0 -> Sample.SCENE;
      case 1 -> about.getFirst().name();
      default -> about.getFirst().name() + "/" + about.getLast().name();
    };
  }
}
