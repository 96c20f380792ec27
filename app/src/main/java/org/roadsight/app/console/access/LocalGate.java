package org.roadsight.app.console.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLDecoder;
import java.time.Duration;
import java.util.Optional;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Routes.Audience;
import org.roadsight.app.console.kit.Section;
import org.roadsight.app.console.kit.User;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.users.Names;

/** On loopback: anyone at this machine may do anything, under a name that they give once. */
public final class LocalGate implements Gate {
  public static final String COOKIE = "roadsight-name";

  private static final Duration REMEMBERED = Duration.ofDays(365);

  record Form(String name, String next) {}

  @Override
  public void register(Routes routes) {
    routes.get(SIGN_IN, this::form);
    routes.post(SIGN_IN, this::remember);
  }

  @Override
  public boolean needsPasswords() {
    return false;
  }

  @Override
  public Optional<User> identify(Context request) {
    try {
      return Optional.ofNullable(request.cookie(COOKIE))
          .map(it -> URLDecoder.decode(it, UTF_8))
          .filter(Names::isValid)
          .map(name -> new User(name, true));
    } catch (IllegalArgumentException notOurs) {
      return Optional.empty();
    }
  }

  @Override
  public void admit(Visit visit, Audience audience) {
    if (!Origins.isLocal(visit.context())) {
      throw Problem.stranger(
          "This console has no sign-in, so it answers only at its loopback address.");
    }
    if (visit.wantsPage()
        && Section.of(visit.context().path()).filter(Section::takesDecisions).isPresent()) {
      var _ = visit.user();
    }
  }

  private void form(Visit visit) {
    String name = visit.visitor().map(User::name).orElse("");
    visit.page("Your name", "access/name", new Form(name, Origins.next(visit)));
  }

  private void remember(Visit visit) {
    String name = Names.checked(visit.required("name"));
    Cookies.set(visit.context(), COOKIE, Visit.encoded(name), REMEMBERED);
    visit.redirect(Origins.next(visit));
  }
}
