package org.roadsight.jobs.redaction;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import com.google.common.escape.Escaper;
import com.google.common.net.PercentEscaper;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.AtomicFiles;
import org.roadsight.data.scene.Zone;
import org.roadsight.vision.redaction.Region;

/** One page of redacted pictures, with their masks outlined. It links to them, and copies none. */
record ContactSheet(
    int number, List<Card> cards, @Nullable String previous, @Nullable String next) {
  private static final Mustache TEMPLATE =
      new DefaultMustacheFactory("org/roadsight/jobs/redaction").compile("sheet.html");
  private static final Escaper ADDRESS = new PercentEscaper("/.-_", false);

  record Card(String address, int width, int height, String caption, List<Outline> outlines) {}

  record Outline(String style, String points) {}

  static String name(int number) {
    return "sheet-" + number + ".html";
  }

  /** Each record must have a picture. */
  static void write(Path folder, int number, List<AuditRecord> records, boolean more) {
    var sheet =
        new ContactSheet(
            number,
            Lists.transform(records, ContactSheet::card),
            number > 1 ? name(number - 1) : null,
            more ? name(number + 1) : null);
    String page = TEMPLATE.execute(new StringWriter(), sheet).toString();
    AtomicFiles.write(folder.resolve(name(number)), page.getBytes(UTF_8));
  }

  private static Card card(AuditRecord record) {
    Masking masking = record.masking();
    return new Card(
        ADDRESS.escape(requireNonNull(record.picture())),
        record.width(),
        record.height(),
        record.file() + (record.frame() == null ? "" : ", frame " + record.frame()),
        Stream.concat(
                masking.zones().stream().map(zone -> outline(zone.kind().name(), zone)),
                masking.regions().stream().map(ContactSheet::outline))
            .toList());
  }

  private static Outline outline(Region region) {
    String style = region.kind() + (region.carried() ? " carried" : "");
    return outline(style, Zone.of(Zone.Kind.MASK, "", region.box()));
  }

  private static Outline outline(String style, Zone shape) {
    return new Outline(
        Ascii.toLowerCase(style),
        shape.corners().stream()
            .map(corner -> String.format(Locale.ROOT, "%.4f,%.4f", corner.x(), corner.y()))
            .collect(joining(" ")));
  }
}
