package org.roadsight.app.console.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Enums;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.roadsight.data.workspace.Workspace;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** One request: who makes it, what it says, and the ways to answer it. */
public final class Visit {
  private static final String HTML = "text/html; charset=utf-8";

  private final Context context;
  private final Site site;
  private final Layout layout;
  private final @Nullable User user;

  public Visit(Context context, Site site, Layout layout, @Nullable User user) {
    this.context = context;
    this.site = site;
    this.layout = layout;
    this.user = user;
  }

  /** For what the methods here do not cover, such as bytes, headers and streams. */
  public Context context() {
    return context;
  }

  /** A visitor who has no name yet is asked for one. */
  public User user() {
    return visitor()
        .orElseThrow(() -> new Problem(HttpStatus.UNAUTHORIZED, "Give your name first."));
  }

  public Optional<User> visitor() {
    return Optional.ofNullable(user);
  }

  /** If there is none yet, the visitor is shown how to start one. */
  public Workspace workspace() {
    return site.workspace().orElseThrow(NoWorkspace::new);
  }

  /** A part of the path, such as {@code id} in {@code /frames/{id}}. */
  public String path(String name) {
    return context.pathParam(name);
  }

  /** A field of the posted form, else of the query. A blank one is absent. */
  public Optional<String> field(String name) {
    return fields(name).stream().findFirst();
  }

  public List<String> fields(String name) {
    // The web server would put the files of a multipart form on the disk, before any check.
    List<String> posted = context.isFormUrlencoded() ? context.formParams(name) : List.of();
    return (posted.isEmpty() ? context.queryParams(name) : posted)
        .stream().filter(it -> !it.isBlank()).toList();
  }

  public String required(String name) {
    return field(name).orElseThrow(() -> Problem.invalid("Fill in \"%s\".".formatted(name)));
  }

  public Optional<Long> number(String name) {
    return field(name)
        .map(
            text ->
                Optional.ofNullable(Longs.tryParse(text.strip()))
                    .orElseThrow(
                        () -> Problem.invalid("\"%s\" must be a whole number.".formatted(name))));
  }

  /** A field that names a constant, in lower case. */
  public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
    return field(name)
        .map(
            text ->
                Enums.getIfPresent(type, text.toUpperCase(Locale.ROOT))
                    .toJavaUtil()
                    .orElseThrow(
                        () -> Problem.invalid("\"%s\" cannot be \"%s\".".formatted(name, text))));
  }

  /** The posted JSON, of at most a megabyte. */
  public <T> T body(Class<T> type) {
    return body(type, 1_000_000);
  }

  public <T> T body(Class<T> type, int mostBytes) {
    try {
      byte[] bytes = context.bodyInputStream().readNBytes(mostBytes + 1);
      if (bytes.length > mostBytes) {
        throw new Problem(
            HttpStatus.CONTENT_TOO_LARGE,
            "The request is over %d MB.".formatted(mostBytes / 1_000_000));
      }
      return Optional.ofNullable(JsonMapper.shared().readValue(bytes, type))
          .orElseThrow(() -> Problem.invalid("The request is empty."));
    } catch (IOException e) {
      throw Problem.invalid("The request broke off.");
    } catch (JacksonException e) {
      throw Problem.invalid("The request is malformed: " + e.getOriginalMessage());
    }
  }

  /** The path and query that were asked for. */
  public String address() {
    return context.path() + (context.queryString() == null ? "" : "?" + context.queryString());
  }

  /** This address with one field of its query replaced, or left out if the value is null. */
  public String addressWith(String name, @Nullable Object value) {
    var query = new Query();
    Maps.filterKeys(context.queryParamMap(), key -> !key.equals(name))
        .forEach((key, all) -> all.forEach(it -> query.with(key, it)));
    return query.with(name, value).on(context.path());
  }

  /** Makes any text fit to stand in a path or a query. */
  public static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }

  public boolean isHtmx() {
    return context.header("HX-Request") != null;
  }

  /** Whether the browser will show the answer as a whole page. */
  public boolean wantsPage() {
    String accepted = context.header("Accept");
    return !isHtmx() && accepted != null && accepted.contains("text/html");
  }

  /** A template inside the navigation, with its area's stylesheet and module if it has them. */
  public void page(String title, String template, Object model) {
    context.contentType(HTML).result(layout.page(this, title, template, model));
  }

  public void fragment(String template, Object model) {
    context.contentType(HTML).result(Layout.render(template, model));
  }

  /** The template alone for htmx, and else as a page. */
  public void show(String title, String template, Object model) {
    if (isHtmx()) {
      fragment(template, model);
    } else {
      page(title, template, model);
    }
  }

  /** Likewise, for a step to another address, which the browser then shows as its own. */
  public void showAt(String address, String title, String template, Object model) {
    if (isHtmx()) {
      context.header("HX-Push-Url", address);
    }
    show(title, template, model);
  }

  public void json(Object value) {
    context
        .contentType("application/json; charset=utf-8")
        .result(JsonMapper.shared().writeValueAsBytes(value));
  }

  /** Adds a passing message to the answer of a script's or htmx's call. */
  public void toast(String sentence) {
    context.header("X-Toast", encoded(sentence));
  }

  /** Sends the browser to another page, after a form or an htmx call alike. */
  public void redirect(String address) {
    if (isHtmx()) {
      context.header("HX-Redirect", address);
    } else {
      context.status(HttpStatus.SEE_OTHER).header("Location", address);
    }
  }
}
