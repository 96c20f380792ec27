package org.roadsight.spark;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import tools.jackson.databind.jsontype.impl.DefaultTypeResolverBuilder;
import tools.jackson.databind.module.SimpleModule;

/**
 * Stages, items and results as JSON, so that none has to be serializable. A path becomes absolute.
 */
final class Wire {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .setDefaultTyping(new OpenTypes())
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .build();

  private static final JsonMapper FINDER =
      JSON.rebuild()
          .deactivateDefaultTyping()
          .addModule(new SimpleModule().addSerializer(Path.class, new PathCollector()))
          .build();

  private record Found(Set<Path> paths) {}

  private static final class PathCollector extends ValueSerializer<Path> {
    @Override
    public void serialize(Path path, JsonGenerator json, SerializationContext context) {
      ((Found) context.getAttribute(Found.class)).paths().add(path);
      json.writeNull();
    }
  }

  private record Parcel(List<Object> values) {}

  /** Names a value's class wherever its declared type leaves that open. */
  private static final class OpenTypes extends DefaultTypeResolverBuilder {
    OpenTypes() {
      super(
          BasicPolymorphicTypeValidator.builder()
              .allowIfSubType("org.roadsight.")
              .allowIfSubType(Path.class)
              .build(),
          DefaultTyping.OBJECT_AND_NON_CONCRETE,
          JsonTypeInfo.As.WRAPPER_ARRAY);
    }

    @Override
    public boolean useForType(JavaType type) {
      return type.isJavaLangObject()
          || (type.isInterface() && !type.isContainerType() && !type.hasRawClass(Path.class));
    }
  }

  private Wire() {}

  static byte[] write(List<?> values) {
    return JSON.writeValueAsBytes(new Parcel(List.copyOf(values)));
  }

  /** Every path in these values, however deep. */
  static Set<Path> paths(List<?> values) {
    var found = new Found(new LinkedHashSet<>());
    FINDER
        .writer()
        .withAttribute(Found.class, found)
        .writeValue(OutputStream.nullOutputStream(), values);
    return found.paths();
  }

  @SuppressWarnings("unchecked") // Both ends use the types of one stage.
  static <T> List<T> read(byte[] bytes) {
    return (List<T>) JSON.readValue(bytes, Parcel.class).values();
  }
}
