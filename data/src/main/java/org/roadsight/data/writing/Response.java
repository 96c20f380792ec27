package org.roadsight.data.writing;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.samples.Risk;

/**
 * An answer in words, and what it comes to.
 *
 * @param yes null unless it clearly answers a yes-or-no question
 * @param risks empty unless it is a risk analysis that finds some
 */
public record Response(
    String text,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean yes,
    List<Risk> risks) {
  public Response {
    text = Prose.tidy(text);
    risks = List.copyOf(risks);
  }

  public static Response caption(String text) {
    return new Response(text, null, List.of());
  }

  public static Response yesOrNo(boolean yes, String reason) {
    return new Response((yes ? "Yes. " : "No. ") + reason, yes, List.of());
  }

  /** From a text that opens with a clear yes or no, which its reason may follow. */
  public static Optional<Response> ofYesOrNo(String text) {
    return Replies.yesOrNo(text)
        .map(
            yes -> {
              String reason = Prose.tidy(text).replaceFirst("^\\W*\\w+[\\s\\p{Punct}–—]*", "");
              return yesOrNo(
                  yes,
                  reason.isEmpty()
                      ? ""
                      : Character.toUpperCase(reason.charAt(0)) + reason.substring(1));
            });
  }

  /** Whether anything follows its yes or no. */
  public boolean hasReason() {
    return yes != null && !equals(yesOrNo(yes, ""));
  }

  /** The same verdict, or the same factors at the same cameras and no two different directions. */
  boolean agreesWith(Response other) {
    return Objects.equals(yes, other.yes)
        && findings().equals(other.findings())
        && risks.stream().noneMatch(one -> other.risks.stream().anyMatch(it -> clash(one, it)));
  }

  private Set<List<String>> findings() {
    return risks.stream().map(Response::finding).collect(toSet());
  }

  static List<String> finding(Risk risk) {
    return List.of(risk.camera(), risk.factor());
  }

  static boolean clash(Risk one, Risk other) {
    return finding(one).equals(finding(other))
        && one.direction() != null
        && other.direction() != null
        && !one.direction().equals(other.direction());
  }
}
