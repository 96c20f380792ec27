package org.roadsight.app.console.kit;

import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Fields to add to an address, in the order in which they are given. */
public final class Query {
  private final StringJoiner fields = new StringJoiner("&");

  /** A null value adds nothing. */
  public Query with(String name, @Nullable Object value) {
    if (value != null) {
      fields.add(Visit.encoded(name) + "=" + Visit.encoded(value.toString()));
    }
    return this;
  }

  /** The address may have a query of its own. */
  public String on(String address) {
    return fields.length() == 0 ? address : address + (address.contains("?") ? "&" : "?") + fields;
  }
}
