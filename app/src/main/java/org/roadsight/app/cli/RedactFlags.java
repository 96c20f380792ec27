package org.roadsight.app.cli;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.base.Splitter;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.roadsight.jobs.importing.Redaction;
import org.roadsight.jobs.redaction.Target;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What to mask and with which finders, as a mixin for every command that lets pixels in. */
final class RedactFlags {
  record Targets(Set<Target> all) {}

  @Option(
      names = "--redact",
      paramLabel = "faces,plates,text|none",
      converter = TargetsConverter.class,
      description = "What to mask. Default: faces,plates,text.")
  private @Nullable Targets targets;

  @Option(
      names = "--face-model",
      paramLabel = "MODEL",
      description = "YuNet or CenterFace, as an ONNX file or a hub name. Default: OpenCV's YuNet.")
  private @Nullable String faceModel;

  @Option(
      names = "--text-model",
      paramLabel = "MODEL",
      description = "A PaddleOCR detector, for text and plates, likewise. Default: PP-OCRv6 small.")
  private @Nullable String textModel;

  Redaction redaction() {
    return new Redaction(
        targets == null ? EnumSet.allOf(Target.class) : targets.all(), faceModel, textModel);
  }

  boolean isChosen() {
    return targets != null;
  }

  static final class TargetsConverter implements ITypeConverter<Targets> {
    @Override
    public Targets convert(String text) {
      Set<Target> targets = EnumSet.noneOf(Target.class);
      if (!Ascii.equalsIgnoreCase(text, "none")) {
        for (String word : Splitter.on(',').trimResults().split(text)) {
          targets.add(
              Enums.getIfPresent(Target.class, Ascii.toUpperCase(word))
                  .toJavaUtil()
                  .orElseThrow(
                      () ->
                          new TypeConversionException(
                              "give none alone, or any of faces,plates,text, not \"%s\"."
                                  .formatted(text))));
        }
      }
      return new Targets(targets);
    }
  }
}
