package org.roadsight.data.review;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance.Origin;
import org.roadsight.data.scene.Statements;
import org.roadsight.data.scene.Taxonomy;

/** Something that is true of a frame, and by which frames are found. */
public record Facet(Kind kind, String value) {
  public enum Kind {
    /** A class or a condition, spelt as for {@code --tag}. */
    SHOWS,
    ORIGIN,
    REVIEW
  }

  /** The values of {@link Kind#REVIEW}. A frame may have several. */
  public static final List<String> REVIEW_STATES =
      List.of("reviewed", "unreviewed", "proposed", "unlabelled");

  public static Facet of(Origin origin) {
    return new Facet(Kind.ORIGIN, origin.name().toLowerCase(Locale.ROOT));
  }

  /** Proposed labels count too, since they are what a reviewer looks for. */
  public static Set<Facet> allOf(Dossier dossier, Taxonomy taxonomy) {
    Set<Facet> facets = new HashSet<>();
    for (Label label : dossier.labels(taxonomy)) {
      facets.add(of(label.provenance().origin()));
      if (label instanceof Label.Road || label instanceof Label.Period) {
        facets.add(new Facet(Kind.SHOWS, label.spelling()));
      } else if (Statements.affirms(label)) {
        facets.add(new Facet(Kind.SHOWS, label.spelling()));
        taxonomy
            .find(label.spelling())
            .ifPresent(it -> facets.add(new Facet(Kind.SHOWS, it.category())));
      }
    }
    facets.add(new Facet(Kind.REVIEW, dossier.correction() == null ? "unreviewed" : "reviewed"));
    if (dossier.correction() != null) {
      facets.add(of(Origin.REVIEWER));
    }
    if (!dossier.awaiting(taxonomy).isEmpty()) {
      facets.add(new Facet(Kind.REVIEW, "proposed"));
    } else if (!dossier.trusted().isLabelled(taxonomy)) {
      facets.add(new Facet(Kind.REVIEW, "unlabelled"));
    }
    return facets;
  }
}
