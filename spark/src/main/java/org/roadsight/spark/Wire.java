package org.roadsight.spark;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;
import tools.jackson.databind.jsontype.impl.DefaultTypeResolverBuilder;

/**
 * Stages, items and results as JSON, so that none has to be serializable. A path becomes absolute.
 */
final class Wire {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .setDefaultTyping(new OpenTypes())
          .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
          .build();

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

  @SuppressWarnings("unchecked") // Both ends use the types of one stage.
  static <T> List<T> read(byte[] bytes) {
    return (List<T>) JSON.readValue(bytes, Parcel.class).values();
  }
}
