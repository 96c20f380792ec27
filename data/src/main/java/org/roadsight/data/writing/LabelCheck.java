package org.roadsight.data.writing;

import static org.roadsight.data.writing.Fault.Check.COUNT;
import static org.roadsight.data.writing.Fault.Check.PRESENCE;
import static org.roadsight.data.writing.Fault.Check.TIME_PERIOD;
import static org.roadsight.data.writing.Fault.Check.WEATHER;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.roadsight.data.scene.Presence;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Taxonomy;

/** Finds the claims that a frame's labels refute. What nobody labelled refutes nothing. */
record LabelCheck(Scene scene, Taxonomy taxonomy) {
  private static final String BAD_WEATHER = "weather";

  Optional<Fault> firstFault(Stream<Claim> claims) {
    return claims.flatMap(claim -> fault(claim).stream()).findFirst();
  }

  private Optional<Fault> fault(Claim claim) {
    return switch (claim.name()) {
      case "day", "night" -> timePeriod(claim);
      case Claims.CLEAR -> clearWeather(claim);
      default ->
          taxonomy.find(claim.name()).flatMap(of -> presence(claim, of).or(() -> count(claim, of)));
    };
  }

  private Optional<Fault> timePeriod(Claim claim) {
    return scene
        .timePeriod()
        .map(period -> period.name().toLowerCase(Locale.ROOT))
        .filter(period -> claim.holds() != period.equals(claim.name()))
        .filter(_ -> claim.holds() || claim.whole())
        .map(period -> new Fault(TIME_PERIOD, says(claim) + ", but the labels say " + period));
  }

  private Optional<Fault> clearWeather(Claim claim) {
    return taxonomy.find(BAD_WEATHER).stream()
        .flatMap(
            weather -> Stream.concat(taxonomy.subcategories(weather).stream(), Stream.of(weather)))
        .filter(kind -> claim.holds() && scene.presence(kind) == Presence.YES)
        .findFirst()
        .map(kind -> new Fault(WEATHER, "says clear weather, but the labels show " + kind.name()));
  }

  private Optional<Fault> presence(Claim claim, SceneClass of) {
    Fault.Check check = of.category().equals(BAD_WEATHER) ? WEATHER : PRESENCE;
    Presence labelled = scene.presence(of);
    if (claim.holds() && labelled == Presence.NO) {
      return Optional.of(new Fault(check, says(claim) + ", but the labels rule that out"));
    }
    if (!claim.holds() && claim.whole() && claim.number().isEmpty() && labelled == Presence.YES) {
      return Optional.of(new Fault(check, says(claim) + ", but the labels show " + of.plural()));
    }
    return Optional.empty();
  }

  /** A number that is too low may count only a part, unless it is said of the whole picture. */
  private Optional<Fault> count(Claim claim, SceneClass of) {
    if (claim.number().isEmpty() || !of.counted()) {
      return Optional.empty();
    }
    int said = claim.number().getAsInt();
    int boxes = scene.boxes(of).size();
    boolean complete = scene.isComplete(of);
    boolean wrong =
        claim.holds()
            ? (complete && said > boxes) || (claim.whole() && said < boxes)
            : complete && claim.whole() && said == boxes;
    String reason =
        "says %s%d %s, but the labels show %d"
            .formatted(
                claim.holds() ? "" : "not ", said, said == 1 ? of.name() : of.plural(), boxes);
    return wrong ? Optional.of(new Fault(COUNT, reason)) : Optional.empty();
  }

  private static String says(Claim claim) {
    return (claim.holds() ? "says " : "denies ") + claim.name();
  }
}
