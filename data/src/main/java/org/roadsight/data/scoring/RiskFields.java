package org.roadsight.data.scoring;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.roadsight.data.samples.Risk;

/** Marks a risk analysis by rule: F1 over what it claims of each camera. */
final class RiskFields {
  private enum Field {
    FACTOR,
    OBJECT,
    DIRECTION
  }

  private record Slot(String camera, Field field) {}

  private record Claim(Slot slot, String value) {}

  private RiskFields() {}

  /**
   * From 0 to 1. Objects and directions count only at cameras for which the labels give some, since
   * a reply may well know more than they do.
   */
  static double score(List<Risk> truth, List<Risk> said) {
    if (truth.isEmpty() || said.isEmpty()) {
      return truth.size() == said.size() ? 1 : 0;
    }
    Set<Claim> right = claims(truth);
    Set<Slot> known = right.stream().map(Claim::slot).collect(toSet());
    List<String> risky = Risk.cameras(truth);
    Set<Claim> claimed =
        Sets.filter(
            claims(said),
            claim ->
                claim.slot().field() == Field.FACTOR
                    || known.contains(claim.slot())
                    || !risky.contains(claim.slot().camera()));
    return 2.0 * Sets.intersection(right, claimed).size() / (right.size() + claimed.size());
  }

  private static Set<Claim> claims(List<Risk> risks) {
    Set<Claim> claims = new HashSet<>();
    for (Risk risk : risks) {
      claims.add(new Claim(new Slot(risk.camera(), Field.FACTOR), risk.factor()));
      risk.objects()
          .forEach(it -> claims.add(new Claim(new Slot(risk.camera(), Field.OBJECT), it)));
      Stream.ofNullable(risk.direction())
          .forEach(it -> claims.add(new Claim(new Slot(risk.camera(), Field.DIRECTION), it)));
    }
    return claims;
  }
}
