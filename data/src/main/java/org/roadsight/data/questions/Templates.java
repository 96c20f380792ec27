package org.roadsight.data.questions;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.samples.Sample;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.text.TextFile;

/** The checked content of {@code questions.yaml}. */
public final class Templates {
  public static final String FILE = "questions.yaml";

  /** The most boxes that {@link Rule#EVERY_BOX} asks for. A larger crowd gets no question. */
  public static final int MOST_GROUNDED = 12;

  private static final Pattern SLOT = Pattern.compile("\\{[^{}]*}");

  record Document(
      int mostPerFrame,
      int mostTriples,
      @Nullable Map<String, Phrase> phrases,
      @Nullable List<HazardEntry> hazards,
      List<Template> templates) {}

  record HazardEntry(String factor, List<String> causes, @Nullable String affects) {}

  /** What a class is called in a sentence. */
  public record Phrase(String one, String many) {}

  private final Document document;

  private Templates(Document document) {
    this.document = document;
  }

  public static Templates read(TextFile file) {
    Document document = file.yaml(Document.class);
    if (document.mostPerFrame() < 1) {
      throw new RoadsightException(file.name() + ": set most_per_frame to 1 or more.");
    }
    if (document.mostTriples() < 0) {
      throw new RoadsightException(file.name() + ": set most_triples to 0 or more.");
    }
    Set<String> factors = new HashSet<>();
    for (HazardEntry hazard : requireNonNullElse(document.hazards(), List.<HazardEntry>of())) {
      if (!factors.add(hazard.factor()) || hazard.causes().isEmpty()) {
        throw new RoadsightException(
            "%s: list the hazard \"%s\" once, with one cause or more."
                .formatted(file.name(), hazard.factor()));
      }
    }
    Set<String> names = new HashSet<>();
    for (Template template : document.templates()) {
      Optional<String> fault =
          names.add(template.name()) ? fault(template) : Optional.of("is listed twice. Keep one");
      if (fault.isPresent()) {
        throw new RoadsightException(
            "%s: the template \"%s\" %s.".formatted(file.name(), template.name(), fault.get()));
      }
    }
    return new Templates(document);
  }

  public List<Template> all() {
    return document.templates();
  }

  public int mostPerFrame() {
    return document.mostPerFrame();
  }

  /** For each source and side. */
  int mostTriples() {
    return document.mostTriples();
  }

  /** Without the causes that the taxonomy lacks, and without hazards that then have none. */
  public List<Hazard> hazards(Taxonomy taxonomy) {
    return requireNonNullElse(document.hazards(), List.<HazardEntry>of()).stream()
        .map(
            it ->
                new Hazard(
                    it.factor(),
                    it.causes().stream().flatMap(name -> taxonomy.find(name).stream()).toList(),
                    Optional.ofNullable(it.affects()).flatMap(taxonomy::find).orElse(null)))
        .filter(hazard -> !hazard.causes().isEmpty())
        .toList();
  }

  public Phrase phrase(SceneClass of) {
    return requireNonNullElse(document.phrases(), Map.<String, Phrase>of())
        .getOrDefault(of.name(), new Phrase(of.name(), of.plural()));
  }

  private static Optional<String> fault(Template template) {
    Rule rule = template.rule();
    if (template.wordings().isEmpty()) {
      return Optional.of("has no wording. Give it one");
    }
    if (template.most() < 0) {
      return Optional.of("has a negative \"most\". Make it 1 or more, or leave it out");
    }
    if (rule.takesClasses() == template.classNames().isEmpty()) {
      return Optional.of(
          rule.takesClasses()
              ? "needs \"classes\". List those that it asks about"
              : "has \"classes\", which its rule does not use. Remove them");
    }
    if ((rule == Rule.ONE_OF) == (template.otherwise() == null)) {
      return Optional.of("must have \"otherwise\" if, and only if, its rule is one_of. Correct it");
    }
    for (String wording : template.wordings()) {
      List<String> slots = SLOT.matcher(wording).results().map(MatchResult::group).toList();
      if (!rule.slots().containsAll(slots)) {
        return Optional.of(
            "cannot fill in \"%s\". Use only these slots: %s".formatted(wording, rule.slots()));
      }
      if (rule.slots().contains(Sample.BOX_FORM) && !slots.contains(Sample.BOX_FORM)) {
        return Optional.of("does not state the form of a box in \"" + wording + "\". Add {box}");
      }
      if (rule.isOfTriples() && !slots.containsAll(rule.slots())) {
        return Optional.of(
            "does not say in \"%s\" what it asks about. Use both of %s"
                .formatted(wording, rule.slots()));
      }
    }
    return Optional.empty();
  }
}
