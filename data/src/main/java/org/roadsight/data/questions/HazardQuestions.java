package org.roadsight.data.questions;

import java.util.List;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** What the monitor asks about hazards, in words that a tuned model has learnt. */
public record HazardQuestions(Taxonomy taxonomy, Templates templates) {
  public List<Hazard> hazards() {
    return templates.hazards(taxonomy);
  }

  /** The classes that any hazard follows from. */
  public List<SceneClass> causes() {
    return hazards().stream().flatMap(it -> it.causes().stream()).distinct().toList();
  }

  /** Whether it is there. As in a dataset, a category with one kind is left to that kind. */
  public String presence(SceneClass cause) {
    List<String> kinds = cause.subcategories();
    Templates.Phrase phrase =
        templates.phrase(kinds.size() == 1 ? taxonomy.get(kinds.getFirst()) : cause);
    return wording(Rule.PRESENCE)
        .orElseThrow(
            () ->
                new RoadsightException(
                    Templates.FILE
                        + " has no template with the rule presence, by which hazards are watched. Add one."))
        .replace("{one}", phrase.one())
        .replace("{many}", phrase.many());
  }

  /** The risk analysis of these cameras for one hazard, if the templates have one. */
  public Optional<String> risks(List<String> cameras, String hazard) {
    return wording(Rule.RISKS)
        .map(
            it ->
                it.replace("{hazards}", hazard).replace("{cameras}", Wording.list(cameras, "and")));
  }

  private Optional<String> wording(Rule rule) {
    return templates.all().stream()
        .filter(it -> it.rule() == rule)
        .map(it -> it.wordings().getFirst())
        .findFirst();
  }
}
