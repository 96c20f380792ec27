package org.roadsight.data.writing;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;
import static org.roadsight.data.writing.Fault.Check.RISK;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.questions.Triple;
import org.roadsight.data.questions.Views;
import org.roadsight.data.samples.Reference.Risks;
import org.roadsight.data.samples.Risk;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.RiskReader;
import org.roadsight.data.scoring.Vocabulary;

/** Turns the risks that a writer reports for a triple into an answer, and checks it. */
public final class RiskCheck {
  /** One risk in the writer's own words. */
  public record Report(Risk risk, String explanation) {}

  public record Checked(Response response, Optional<Fault> fault) {}

  private final Views views;
  private final Checks checks;
  private final RiskReader reader;

  public RiskCheck(Taxonomy taxonomy, Views views) {
    this.views = views;
    this.checks = new Checks(taxonomy);
    this.reader = new RiskReader(taxonomy, new Vocabulary(taxonomy));
  }

  /** The names of the camera's direction zones. */
  public List<String> directions(String camera) {
    return views.camera(camera).zonedDirections();
  }

  /**
   * "No risk" is always said in the rule's words, which claim nothing of hazards not asked about.
   */
  public Checked check(List<Report> written, Triple triple) {
    Risks labelled = triple.risks();
    List<String> cameras = labelled.scope().cameras();
    List<Report> reports =
        written.stream()
            .map(it -> new Report(named(it.risk(), labelled), it.explanation()))
            .sorted(comparingInt(it -> cameras.indexOf(it.risk().camera())))
            .toList();
    List<Risk> risks = reports.stream().map(Report::risk).distinct().toList();
    String text =
        risks.isEmpty()
            ? new Risks(risks, labelled.scope()).texts().getFirst()
            : reports.stream()
                .distinct()
                .map(it -> Risk.describe(List.of(it.risk())) + " " + it.explanation())
                .collect(joining(" "));
    Optional<Fault> fault =
        Stream.concat(
                reports.stream().flatMap(it -> invented(it, triple).stream()),
                labelled.risks().stream()
                    .filter(it -> same(it, risks).isEmpty())
                    .map(it -> new Fault(RISK, "misses " + place(it))))
            .findFirst();
    return new Checked(new Response(text, null, risks), fault);
  }

  /** In the question's terms. Objects and a direction that the writer left out are the labels'. */
  private Risk named(Risk said, Risks labelled) {
    List<Risk> found = read(new Risk(said.camera(), said.factor(), List.of(), null), labelled);
    if (found.isEmpty()) {
      return said;
    }
    Risk risk = same(found.getFirst(), read(said, labelled)).orElse(found.getFirst());
    Risk known = same(risk, labelled.risks()).orElse(found.getFirst());
    boolean zoned =
        risk.direction() != null && directions(risk.camera()).contains(risk.direction());
    return new Risk(
        risk.camera(),
        risk.factor(),
        risk.objects().isEmpty() ? known.objects() : risk.objects(),
        zoned ? risk.direction() : known.direction());
  }

  private List<Risk> read(Risk said, Risks labelled) {
    return reader
        .read(Risk.describe(List.of(said)), labelled.scope())
        .map(Risks::risks)
        .orElse(List.of());
  }

  private Optional<Fault> invented(Report report, Triple triple) {
    Risk risk = report.risk();
    Risks labelled = triple.risks();
    int place = labelled.scope().cameras().indexOf(risk.camera());
    if (place < 0
        || labelled.scope().factors().stream().noneMatch(it -> it.name().equals(risk.factor()))) {
      return Optional.of(new Fault(RISK, "says " + place(risk) + ", which was not asked about"));
    }
    Optional<Risk> known = same(risk, labelled.risks());
    if (known.isEmpty()) {
      return Optional.of(new Fault(RISK, "says " + place(risk) + ", but the labels rule that out"));
    }
    if (Response.clash(risk, known.get())) {
      return Optional.of(
          new Fault(
              RISK,
              "says towards %s, but the labels say %s"
                  .formatted(risk.direction(), known.get().direction())));
    }
    Scene scene = triple.scenes().get(place);
    List<String> statements = new ArrayList<>(risk.objects());
    statements.add(report.explanation());
    return checks.statement(String.join(". ", statements), scene);
  }

  private static Optional<Risk> same(Risk risk, List<Risk> among) {
    return among.stream()
        .filter(it -> Response.finding(it).equals(Response.finding(risk)))
        .findFirst();
  }

  private static String place(Risk risk) {
    return risk.factor() + " at camera " + risk.camera();
  }
}
