package org.roadsight.app.console;

import com.google.common.base.Throwables;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.util.Map;
import org.roadsight.app.console.access.Gate;
import org.roadsight.app.console.kit.NoWorkspace;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Shell;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.workspace.Conflict;

/** Tells a visitor what went wrong: as a page, or as a sentence that a script shows. */
record Failures(Site site) {
  record Notice(String title, String sentence) {}

  void answer(Visit visit, Exception failure) {
    if (visit.context().res().isCommitted()) {
      return; // a stream whose reader has left
    }
    if (failure instanceof NoWorkspace && visit.wantsPage()) {
      visit.page(
          "No workspace yet",
          "kit/no-workspace",
          Map.of("folder", Shell.quoted(site.folder().toString())));
      return;
    }
    Problem problem = explain(failure);
    String sentence = String.valueOf(problem.getMessage());
    visit.context().status(problem.status()).header("Cache-Control", "no-store");
    if (problem.isBare() || !visit.wantsPage()) {
      visit.context().contentType("text/plain; charset=utf-8").result(sentence);
    } else if (problem.status() == HttpStatus.UNAUTHORIZED) {
      String back = visit.context().method().equals(HandlerType.GET) ? visit.address() : "/";
      visit.redirect(Gate.SIGN_IN + "?next=" + Visit.encoded(back));
    } else {
      String title = title(problem.status());
      visit.page(title, "kit/problem", new Notice(title, sentence));
    }
  }

  private Problem explain(Exception failure) {
    return switch (failure) {
      case Problem problem -> problem;
      case Conflict e -> Problem.conflict(String.valueOf(e.getMessage()));
      case RoadsightException e -> Problem.invalid(String.valueOf(e.getMessage()));
      case HttpResponseException e ->
          new Problem(HttpStatus.forStatus(e.getStatus()), e.getMessage() + ".");
      default -> {
        Throwable cause = Throwables.getRootCause(failure);
        site.progress()
            .note(
                "A request failed: %s%s",
                cause, cause.getStackTrace().length == 0 ? "" : " at " + cause.getStackTrace()[0]);
        yield new Problem(
            HttpStatus.INTERNAL_SERVER_ERROR, "The request failed. See the server's output.");
      }
    };
  }

  private static String title(HttpStatus status) {
    return switch (status) {
      case NOT_FOUND -> "Not found";
      case FORBIDDEN -> "Not allowed";
      case CONFLICT -> "Someone else was first";
      default -> "That did not work";
    };
  }
}
