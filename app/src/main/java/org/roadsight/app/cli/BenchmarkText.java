package org.roadsight.app.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.jobs.published.BenchmarkImport;
import org.roadsight.jobs.published.Shipment;

/** What {@code import} says of the benchmarks that it has made datasets of. */
final class BenchmarkText {
  private BenchmarkText() {}

  static String of(List<Dataset> datasets) {
    return datasets.stream()
        .flatMap(
            dataset ->
                dataset.summary().limits().stream().map(it -> dataset.name() + ": " + it + "\n"))
        .collect(joining("", "\n", ""));
  }

  static String preview(List<BenchmarkImport.Forecast> forecasts) {
    var table = new TextTable("dataset", "records", "pictures", "missing");
    forecasts.forEach(
        it -> table.row(it.dataset(), it.records(), it.pictures(), it.missing().size()));
    return table + "\nNothing was stored.\n";
  }

  static String askForRedaction(List<Shipment> shipments) {
    return shipments.stream()
        .flatMap(it -> it.downloads().stream())
        .map(it -> it.benchmark().title())
        .collect(
            joining(
                " and ",
                "Nothing was imported, because masks would change the scores on ",
                ". Add --redact none to keep the pictures as published (recommended), or say what to mask."));
  }

  static String nextCommand(Dataset dataset) {
    return Terminal.onDataset(
        dataset.summary().of(Side.TEST).frames() > 0 ? "eval" : "train", dataset.name());
  }
}
