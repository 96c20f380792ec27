package org.roadsight.app.console.frames;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Visit;

/** What the partial frames/tabs shows. */
record Tabs(List<Tab> all) {
  record Tab(String title, String path, boolean current) {}

  static Tabs of(Visit visit) {
    String here = visit.context().path();
    return new Tabs(
        Stream.of(
                Map.entry("Frames", "/frames"),
                Map.entry("Set aside", "/frames/set-aside"),
                Map.entry("Redaction check", "/frames/redaction"),
                Map.entry("Cameras", "/frames/cameras"))
            .map(it -> new Tab(it.getKey(), it.getValue(), it.getValue().equals(here)))
            .toList());
  }
}
