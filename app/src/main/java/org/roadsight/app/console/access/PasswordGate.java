package org.roadsight.app.console.access;

import com.google.common.base.Ticker;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Routes.Audience;
import org.roadsight.app.console.kit.User;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.users.Users;

/** Where other machines can call: named users sign in, and machines show the API's token. */
public final class PasswordGate implements Gate {
  private final Users users;
  private final Predicate<Context> showsToken;
  private final Sessions sessions;
  private final Guesses guesses;

  record Form(String name, String next, @Nullable String failure, boolean hasUsers) {}

  public PasswordGate(Users users, Predicate<Context> showsToken) {
    this.users = users;
    this.showsToken = showsToken;
    sessions = new Sessions(users);
    guesses = new Guesses(users, Ticker.systemTicker());
  }

  @Override
  public void register(Routes routes) {
    routes.add(HandlerType.GET, SIGN_IN, Audience.ANYONE, visit -> form(visit, "", null));
    routes.add(HandlerType.POST, SIGN_IN, Audience.ANYONE, this::signIn);
    routes.add(HandlerType.POST, "/sign-out", Audience.ANYONE, this::signOut);
  }

  @Override
  public boolean needsPasswords() {
    return true;
  }

  @Override
  public Optional<User> identify(Context request) {
    return session(request)
        .flatMap(sessions::find)
        .map(account -> new User(account.name(), account.administrator()));
  }

  @Override
  public void admit(Visit visit, Audience audience) {
    if (audience == Audience.ANYONE
        || (audience == Audience.USERS_AND_MACHINES && showsToken.test(visit.context()))) {
      return;
    }
    User user =
        visit
            .visitor()
            .orElseThrow(() -> new Problem(HttpStatus.UNAUTHORIZED, "You are not signed in."));
    if (audience == Audience.ADMINISTRATORS && !user.administrator()) {
      throw new Problem(HttpStatus.FORBIDDEN, "Only an administrator may do this.");
    }
  }

  private void form(Visit visit, String name, @Nullable String failure) {
    var form = new Form(name, Origins.next(visit), failure, !users.all().isEmpty());
    visit.page("Sign in", "access/sign-in", form);
  }

  private void signIn(Visit visit) {
    Context context = visit.context();
    String name = visit.field("name").orElse("");
    try {
      Users.Account account =
          guesses
              .check(name, visit.required("password"), context.ip())
              .orElseThrow(
                  () -> new Problem(HttpStatus.FORBIDDEN, "The name or the password is wrong."));
      session(context).ifPresent(sessions::end);
      Cookies.set(context, cookie(context), sessions.begin(account), Sessions.LONGEST);
      visit.redirect(Origins.next(visit));
    } catch (Problem problem) {
      context.status(problem.status());
      form(visit, name, problem.getMessage());
    }
  }

  private void signOut(Visit visit) {
    Context context = visit.context();
    session(context).ifPresent(sessions::end);
    Cookies.set(context, cookie(context), "", Duration.ZERO);
    context.header("Clear-Site-Data", "\"cache\"");
    visit.redirect(SIGN_IN);
  }

  private static Optional<String> session(Context request) {
    return Optional.ofNullable(request.cookie(cookie(request)));
  }

  /** A browser keeps one set of cookies for all ports of a host. */
  private static String cookie(Context request) {
    return "roadsight-session-" + request.req().getLocalPort();
  }
}
