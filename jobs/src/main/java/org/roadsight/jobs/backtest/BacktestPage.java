package org.roadsight.jobs.backtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.mustachejava.DefaultMustacheFactory;
import com.google.common.base.Ascii;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.roadsight.core.AtomicFiles;

/** One HTML file that needs no script and no network, and shows no picture. */
public record BacktestPage(Backtest backtest) {
  record Table(List<String> headings, List<List<String>> rows) {}

  record Page(Backtest backtest, List<Table> tables) {}

  /** Creates or replaces the page for this footage and model, and returns it. */
  public Path writeInto(Path reports, Path footage) {
    List<Table> tables =
        backtest.tables().stream()
            .map(it -> new Table(it.getFirst(), it.subList(1, it.size())))
            .toList();
    var html = new StringWriter();
    new DefaultMustacheFactory("org/roadsight/jobs/backtest")
        .compile("backtest.html")
        .execute(html, new Page(backtest, tables));
    String name = footage.toAbsolutePath().normalize().getFileName() + "-" + backtest.model();
    Path file =
        reports.resolve(
            "backtests", Ascii.truncate(name.replaceAll("[^\\w.-]+", "-"), 120, "") + ".html");
    AtomicFiles.write(file, html.toString().getBytes(UTF_8));
    return file;
  }
}
