package org.roadsight.app.console.kit;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheFactory;
import java.io.StringWriter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills templates, and puts the navigation around a page. */
public final class Layout {
  private static final String ROOT = "org/roadsight/app/console";
  private static final MustacheFactory TEMPLATES = new DefaultMustacheFactory(ROOT);

  private final Site site;
  private final Routes routes;
  private final boolean signsIn;

  record Entry(String title, String path, String key, boolean current) {}

  record Page(
      String title,
      String workspace,
      List<Entry> entries,
      @Nullable User user,
      boolean signsIn,
      String here,
      @Nullable String stylesheet,
      @Nullable String module,
      String body) {}

  /** If users sign in, a visitor who has not sees no navigation and nothing of the workspace. */
  public Layout(Site site, Routes routes, boolean signsIn) {
    this.site = site;
    this.routes = routes;
    this.signsIn = signsIn;
  }

  /** The template "frames/grid" is the resource frames/grid.html beside the console's package. */
  public static String render(String template, Object model) {
    return TEMPLATES.compile(template + ".html").execute(new StringWriter(), model).toString();
  }

  String page(Visit visit, String title, String template, Object model) {
    User user = visit.visitor().orElse(null);
    boolean outside = signsIn && user == null;
    Section current = Section.of(visit.context().path()).orElse(null);
    List<Entry> entries =
        routes.sections().stream()
            .filter(_ -> !outside)
            .map(it -> new Entry(it.title, it.path, it.key, it == current))
            .toList();
    String area = template.substring(0, template.indexOf('/'));
    return render(
        "kit/page",
        new Page(
            title,
            outside
                ? ""
                : Objects.toString(site.folder().toAbsolutePath().normalize().getFileName(), ""),
            entries,
            user,
            signsIn,
            Visit.encoded(visit.address()),
            asset(area + ".css"),
            asset(area + ".js"),
            render(template, model)));
  }

  private static @Nullable String asset(String name) {
    return Layout.class.getResource("/%s/static/%s".formatted(ROOT, name)) == null
        ? null
        : "/static/" + name;
  }
}
