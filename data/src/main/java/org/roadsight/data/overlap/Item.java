package org.roadsight.data.overlap;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** An answer and its references, in one form. */
record Item<T>(T answer, List<T> references) {
  static <T, R> List<Item<R>> map(List<Item<T>> items, Function<T, R> form) {
    return items.parallelStream().map(item -> item.map(form)).toList();
  }

  <R> Item<R> map(Function<T, R> form) {
    return new Item<>(form.apply(answer), references.stream().map(form).toList());
  }

  Stream<T> texts() {
    return Stream.concat(Stream.of(answer), references.stream());
  }
}
