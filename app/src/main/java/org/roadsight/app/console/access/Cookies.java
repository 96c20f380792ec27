package org.roadsight.app.console.access;

import io.javalin.http.Context;
import java.time.Duration;

/** Sets cookies that no script can read and no other site can send, but by a link. */
final class Cookies {
  private Cookies() {}

  /** The page's origin tells whether a proxy in front speaks TLS. */
  static void set(Context context, String name, String value, Duration life) {
    String origin = context.header("Origin");
    boolean secure = origin != null && origin.startsWith("https:");
    context.header(
        "Set-Cookie",
        "%s=%s; Path=/; Max-Age=%s; HttpOnly; SameSite=Lax%s"
            .formatted(name, value, life.toSeconds(), secure ? "; Secure" : ""));
  }
}
