package org.roadsight.app.console.access;

import io.javalin.http.Context;
import java.util.Optional;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Routes.Audience;
import org.roadsight.app.console.kit.User;
import org.roadsight.app.console.kit.Visit;

/** A way to tell who is calling. Its own pages are at {@link #SIGN_IN}. */
public interface Gate extends Area {
  String SIGN_IN = "/sign-in";

  boolean needsPasswords();

  Optional<User> identify(Context request);

  /** Throws a problem unless the visit may go on. */
  void admit(Visit visit, Audience audience);
}
