package org.roadsight.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Audit;
import org.roadsight.jobs.redaction.RedactJob;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "redact",
    description = "Copy footage with its faces, number plates and text masked. Needs no workspace.",
    footer = "%nExample:%n  roadsight redact footage redacted --keep 0,0.9,0.3,1")
final class RedactCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "IN", description = "A picture, a video or a folder.")
  private Path in = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "OUT",
      description = "A folder, or a file for one picture or video. The audit goes to OUT.audit.")
  private Path out = Path.of("");

  @Mixin private RedactFlags flags = new RedactFlags();

  @Option(
      names = "--mask",
      paramLabel = "X1,Y1,X2,Y2",
      converter = BoxConverter.class,
      description = "Always mask this part, from 0 to 1 with the origin at top left. Repeatable.")
  private List<Box> masked = new ArrayList<>();

  @Option(
      names = "--keep",
      paramLabel = "X1,Y1,X2,Y2",
      converter = BoxConverter.class,
      description = "Leave text and plates in this part readable. Repeatable.")
  private List<Box> kept = new ArrayList<>();

  @Override
  void run(Terminal terminal) {
    List<Zone> zones =
        Stream.concat(
                masked.stream().map(box -> Zone.of(Zone.Kind.MASK, "", box)),
                kept.stream().map(box -> Zone.of(Zone.Kind.KEEP, "", box)))
            .toList();
    RedactJob.Result result =
        new RedactJob(() -> flags.redaction().open(terminal.progress()), zones, terminal.progress())
            .run(in, out);
    terminal.result(result, text(result));
    terminal.next("import " + Terminal.quoted(out.toString()) + " --redact none");
  }

  private static String text(RedactJob.Result result) {
    Audit audit = result.audit();
    var text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                "Files: %,d written, %,d unchanged, %,d set aside.%n"
                    + "Frames: %,d. Masks: %,d as faces, %,d as text or plates.%n",
                result.written(),
                result.unchanged(),
                result.setAside().size(),
                audit.frames(),
                audit.faces(),
                audit.texts()));
    result.setAside().forEach(it -> text.append("  %s: %s%n".formatted(it.file(), it.reason())));
    return text + "No finder sees everything. Check " + audit.contactSheet() + " by eye.";
  }

  static final class BoxConverter implements ITypeConverter<Box> {
    @Override
    public Box convert(String text) {
      try {
        double[] v =
            Splitter.on(',').splitToStream(text).mapToDouble(Double::parseDouble).toArray();
        checkArgument(v.length == 4 && v[0] < v[2] && v[1] < v[3]);
        return new Box(v[0], v[1], v[2], v[3]);
      } catch (IllegalArgumentException _) {
        throw new TypeConversionException(
            "give left, top, right and bottom from 0 to 1, as in 0,0.9,0.3,1, not \"%s\"."
                .formatted(text));
      }
    }
  }
}
