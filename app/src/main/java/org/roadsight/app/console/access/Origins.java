package org.roadsight.app.console.access;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Visit;

/** Where a request comes from, by the headers that a browser sets and a page cannot. */
public final class Origins {
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1])(:\\d+)?");
  private static final Pattern OWN_ADDRESS = Pattern.compile("/(?![/\\\\])\\p{Graph}*");

  private Origins() {}

  /** False under a name that was pointed at this machine, and through a proxy that says so. */
  public static boolean isLocal(Context request) {
    return LOOPBACK_HOST.matcher(requireNonNullElse(request.header("Host"), "")).matches()
        && Stream.of("Forwarded", "X-Forwarded-For", "X-Real-IP")
            .allMatch(header -> request.header(header) == null);
  }

  /** Whether a page of another site makes it. Another port of the same host is another site. */
  public static boolean isForeign(Context request) {
    String site = request.header("Sec-Fetch-Site");
    if (site != null) {
      return !site.equals("same-origin") && !site.equals("none");
    }
    // Browsers send Sec-Fetch-Site only over TLS and to loopback.
    String origin = request.header("Origin");
    return origin != null
        && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host"));
  }

  /** Whether it opens a page in a tab of its own, which the linking page cannot read. */
  public static boolean followsLink(Context request) {
    return request.method().equals(HandlerType.GET)
        && "document".equals(request.header("Sec-Fetch-Dest"));
  }

  /** Where a visitor goes after signing in, which is never another site. */
  static String next(Visit visit) {
    return visit.field("next").filter(OWN_ADDRESS.asMatchPredicate()).orElse("/");
  }
}
