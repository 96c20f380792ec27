package org.roadsight.data.review;

import static org.roadsight.data.scene.Provenance.DETECTOR;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;

/**
 * All that is said about one frame: by its import, by reviewers and by a detector.
 *
 * @param side null until its camera has been placed
 * @param revision changes whenever the correction does
 */
public record Dossier(
    Scene imported,
    @Nullable Correction correction,
    @Nullable Proposal proposal,
    @Nullable Side side,
    String revision) {

  public Frame frame() {
    return imported.frame();
  }

  public Scene trusted() {
    return correction == null ? imported : correction.over(imported);
  }

  /** The trusted labels that stand, and then the proposed ones. */
  public List<Label> labels(Taxonomy taxonomy) {
    List<Label> labels = new ArrayList<>(trusted().labels());
    labels.removeIf(it -> it.provenance().review() == Provenance.Review.REJECTED);
    labels.addAll(proposed(taxonomy));
    return labels;
  }

  /** The classes in which a detector's proposal waits for a reviewer. */
  public List<String> awaiting(Taxonomy taxonomy) {
    return proposal == null
        ? List.of()
        : proposal.beyond(trusted(), taxonomy).sightings().lookedFor().stream()
            .filter(name -> correction == null || !correction.coverage().containsKey(name))
            .toList();
  }

  /**
   * The classes that would be boxed completely if the labels were accepted as they are. One that is
   * known to be partial, as in a crowd, is not among them, whatever a detector has added.
   */
  public Set<String> complete(Taxonomy taxonomy) {
    var coverage = trusted().coverage();
    Set<String> complete = new TreeSet<>(awaiting(taxonomy));
    coverage.forEach(
        (name, extent) -> {
          if (extent == Coverage.COMPLETE) {
            complete.add(name);
          } else if (extent == Coverage.PARTIAL) {
            complete.remove(name);
          }
        });
    List.copyOf(complete).forEach(name -> complete.addAll(taxonomy.get(name).subcategories()));
    return complete;
  }

  /** Whether a person has looked at all that there is to look at. */
  public boolean isSettled(Taxonomy taxonomy) {
    return correction != null && awaiting(taxonomy).isEmpty();
  }

  /** Nothing that a reviewer has decided on, so a box that was deleted does not come back. */
  private List<Label> proposed(Taxonomy taxonomy) {
    if (proposal == null) {
      return List.of();
    }
    Scene trusted = trusted();
    Sightings open = proposal.beyond(trusted, taxonomy).sightings();
    List<Label> labels = new ArrayList<>();
    open.tags().forEach((name, is) -> labels.add(new Label.Tag(name, is, DETECTOR)));
    if (open.roadType() != null) {
      labels.add(new Label.Road(open.roadType(), DETECTOR));
    }
    if (open.timePeriod() != null) {
      labels.add(new Label.Period(open.timePeriod(), DETECTOR));
    }
    labels.removeIf(
        it -> correction != null && correction.tags().containsKey(Statements.subject(it)));
    List<String> awaiting = awaiting(taxonomy);
    proposal.newBoxes(trusted, taxonomy).stream()
        .filter(it -> awaiting.contains(it.className()))
        .forEach(it -> labels.add(new Label.Boxed(it.className(), it.box(), DETECTOR)));
    return labels;
  }
}
