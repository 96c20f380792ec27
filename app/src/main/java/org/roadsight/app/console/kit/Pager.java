package org.roadsight.app.console.kit;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the partial kit/pager shows: where a list stands, and the addresses on either side. */
public record Pager(String position, @Nullable String previous, @Nullable String next) {
  /** How many items come before the page that the field "page" names, counted from 1. */
  public static long offset(Visit visit, int pageSize) {
    return (page(visit) - 1) * pageSize;
  }

  public static Pager of(Visit visit, int pageSize, long total) {
    long page = page(visit);
    long last = Math.min(total, page * pageSize);
    long first = Math.min(last, offset(visit, pageSize) + 1);
    return new Pager(
        String.format(Locale.ROOT, "%,d–%,d of %,d", first, last, total),
        page > 1 ? visit.addressWith("page", page - 1) : null,
        last < total ? visit.addressWith("page", page + 1) : null);
  }

  private static long page(Visit visit) {
    return Math.clamp(visit.number("page").orElse(1L), 1L, Integer.MAX_VALUE);
  }
}
