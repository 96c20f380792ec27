package org.roadsight.data.text;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.google.common.primitives.Primitives;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.cfg.MapperConfig;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;
import tools.jackson.databind.introspect.Annotated;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.AnnotatedParameter;
import tools.jackson.databind.introspect.JacksonAnnotationIntrospector;
import tools.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Strict YAML binding, with Jackson's errors put in a user's words. */
final class Yaml {
  private static final YAMLMapper MAPPER =
      YAMLMapper.builder(new YAMLAnchorReplayingFactory())
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .annotationIntrospector(new RequiredUnlessNullable())
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .build();

  private Yaml() {}

  static <T> T read(TextFile file, Class<T> type) {
    try {
      JsonNode tree = MAPPER.readTree(file.text());
      // Bound from the text, since a tree would turn the name 1.10 into 1.1.
      return MAPPER.readValue(tree.isMissingNode() || tree.isNull() ? "{}" : file.text(), type);
    } catch (UnrecognizedPropertyException e) {
      var known = e.getKnownPropertyIds().stream().map(Object::toString).toList();
      throw new RoadsightException(
          "%s: unknown key \"%s\". Did you mean \"%s\"?"
              .formatted(
                  file.name(),
                  e.getPropertyName(),
                  Spelling.nearest(e.getPropertyName(), known).orElse("")),
          e);
    } catch (MismatchedInputException e) {
      throw new RoadsightException(
          "%s: %s needs %s. Correct it.".formatted(file.name(), key(e), kind(e.getTargetType())),
          e);
    } catch (JacksonException e) {
      if (e.getCause() instanceof MarkedYamlEngineException syntax) {
        // Its own message quotes the line, which may hold a secret.
        throw file.error(
            syntax.getProblemMark().map(Mark::getLine).orElse(0) + 1,
            "this is not valid YAML (%s). Check this line and the one before."
                .formatted(syntax.getProblem()));
      }
      String cause =
          e instanceof ValueInstantiationException && e.getCause() != null
              ? e.getCause().getMessage() + "."
              : e.getOriginalMessage();
      throw new RoadsightException("%s is not valid: %s".formatted(file.name(), cause), e);
    }
  }

  private static String kind(@Nullable Class<?> declared) {
    Class<?> type = declared == null ? Object.class : Primitives.wrap(declared);
    if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .map(it -> it.toString().toLowerCase(Locale.ROOT))
          .collect(joining(", ", "one of ", ""));
    }
    if (Collection.class.isAssignableFrom(type)) {
      return "a list, as in [a, b]";
    }
    return switch (type.getSimpleName()) {
      case "Boolean" -> "true or false";
      case "Integer", "Long" -> "a whole number, as in 1000";
      case "Double", "Float" -> "a number, as in 0.5";
      case "String" -> "a text";
      case "Object" -> "a value";
      default -> "keys with values, as in \"key: value\"";
    };
  }

  private static String key(JacksonException e) {
    if (e.getPath().isEmpty()) {
      return "the content";
    }
    return e.getPath().stream()
        .map(step -> step.getIndex() < 0 ? step.getPropertyName() : "item " + (step.getIndex() + 1))
        .collect(joining(" > ", "\"", "\""));
  }

  private static final class RequiredUnlessNullable extends JacksonAnnotationIntrospector {
    @Override
    public Boolean hasRequiredMarker(MapperConfig<?> config, AnnotatedMember member) {
      return isRequired(member);
    }

    @Override
    public JsonSetter.Value findSetterInfo(MapperConfig<?> config, Annotated member) {
      return JsonSetter.Value.construct(
          isRequired(member) ? Nulls.FAIL : Nulls.DEFAULT, Nulls.FAIL);
    }

    private static boolean isRequired(Annotated member) {
      return member instanceof AnnotatedParameter parameter
          && parameter.getOwner().getAnnotated() instanceof Constructor<?> constructor
          && !parameter.getRawType().isPrimitive()
          && !constructor.getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(
              Nullable.class);
    }
  }
}
