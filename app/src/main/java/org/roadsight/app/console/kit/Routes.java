package org.roadsight.app.console.kit;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The console's addresses, and who may call each. Paths are Javalin's, as in {@code /frames/{id}},
 * and the first that matches wins. A GET must change nothing, since any link can cause one.
 */
public final class Routes {
  private final List<Route> all = new ArrayList<>();

  public interface Handler {
    void handle(Visit visit) throws IOException, InterruptedException;
  }

  /** Who may call a route on a server that needs sign-in. */
  public enum Audience {
    ANYONE,
    USERS_AND_MACHINES,
    USERS,
    ADMINISTRATORS
  }

  public record Route(HandlerType method, String path, Audience audience, Handler handler) {}

  public void get(String path, Handler handler) {
    add(HandlerType.GET, path, Audience.USERS, handler);
  }

  public void post(String path, Handler handler) {
    add(HandlerType.POST, path, Audience.USERS, handler);
  }

  public void postForAdministrators(String path, Handler handler) {
    add(HandlerType.POST, path, Audience.ADMINISTRATORS, handler);
  }

  /** Open to the API's token too. Such a visit has no user. */
  public void getForMachines(String path, Handler handler) {
    add(HandlerType.GET, path, Audience.USERS_AND_MACHINES, handler);
  }

  public void add(HandlerType method, String path, Audience audience, Handler handler) {
    all.add(new Route(method, path, audience, handler));
  }

  public List<Route> all() {
    return List.copyOf(all);
  }

  List<Section> sections() {
    return Arrays.stream(Section.values())
        .filter(section -> all.stream().anyMatch(route -> route.path().equals(section.path)))
        .toList();
  }
}
