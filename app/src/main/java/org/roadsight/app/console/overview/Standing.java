package org.roadsight.app.console.overview;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.card.Card;
import org.roadsight.jobs.card.Chart;
import org.roadsight.jobs.status.Inventory;
import org.roadsight.jobs.status.Status;
import org.roadsight.jobs.status.Status.DatasetState;

/** A status as the overview lays it out. */
record Standing(
    Advice advice,
    List<Tile> tiles,
    List<Chart> labels,
    List<Tab> datasets,
    @Nullable DatasetState dataset,
    Card.@Nullable Page card) {
  record Tab(String name, String address, boolean current) {}

  /** With the statistics of the named dataset, else of the default one. */
  static Standing of(Status status, @Nullable String name, Path workspace) {
    DatasetState dataset = status.dataset(name).or(() -> status.dataset(null)).orElse(null);
    Inventory inventory = status.inventory();
    return new Standing(
        Advice.of(status, workspace),
        Tile.allOf(status, dataset),
        Stream.of(
                ranked("Boxes", inventory.boxes()),
                ranked("Frames by tag", inventory.tags()),
                ranked("Frames by source", inventory.sources()))
            .filter(chart -> !chart.bars().isEmpty())
            .toList(),
        status.datasets().stream()
            .map(
                it ->
                    new Tab(it.name(), "/?dataset=" + Visit.encoded(it.name()), it.equals(dataset)))
            .toList(),
        dataset,
        dataset == null ? null : new Card(status.writing(), dataset).page());
  }

  public boolean hasSeveralDatasets() {
    return datasets.size() > 1;
  }

  private static Chart ranked(String title, Map<String, Integer> counts) {
    return Chart.counts(
        title,
        counts.entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .collect(toImmutableMap(Map.Entry::getKey, Map.Entry::getValue)));
  }
}
