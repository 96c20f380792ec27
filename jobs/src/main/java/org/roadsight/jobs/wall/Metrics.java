package org.roadsight.jobs.wall;

import com.google.common.base.Ascii;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.roadsight.data.checks.Outlook;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.incidents.Change;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.scene.Health;
import org.roadsight.jobs.incidents.Incidents;
import org.roadsight.jobs.monitor.CameraStatus;
import org.roadsight.jobs.monitor.Monitor;
import org.roadsight.jobs.notifying.Notifier.Delivery;

/** The monitor in Prometheus's text format. No label names a camera, so the series stay few. */
public final class Metrics {
  public static final String CONTENT_TYPE = PrometheusTextFormatWriter.CONTENT_TYPE;

  private record Dimension<T>(List<T> values, Function<T, Labels> labels) {
    static <E extends Enum<E>> Dimension<E> of(String label, E[] values) {
      return new Dimension<>(List.of(values), it -> Labels.of(label, Ascii.toLowerCase(it.name())));
    }
  }

  private final MetricSnapshots.Builder all = MetricSnapshots.builder();

  private Metrics() {}

  public static void write(Monitor monitor, Incidents incidents, Instant now, OutputStream out)
      throws IOException {
    var metrics = new Metrics();
    metrics.addCameras(monitor, incidents);
    metrics.addIncidents(incidents, now);
    metrics.addDeliveries(incidents.deliveries(), now);
    PrometheusTextFormatWriter.create().write(out, metrics.all.build());
  }

  private void addCameras(Monitor monitor, Incidents incidents) {
    List<CameraStatus> cameras = monitor.cameras();
    gauge(
        "healthy",
        "1 while the health check passes",
        Vitals.of(monitor, cameras, incidents).healthy() ? 1 : 0);
    gauge(
        "cameras",
        "Cameras by health",
        Dimension.of("health", Health.values()),
        health -> (double) cameras.stream().filter(it -> it.state().health() == health).count());
    gauge(
        "camera_outlooks",
        "Cameras by what may be said of them",
        Dimension.of("outlook", Outlook.values()),
        outlook -> (double) cameras.stream().filter(it -> it.outlook() == outlook).count());
    gauge(
        "slowest_check_interval_seconds",
        "The longest time between checks of a live camera",
        cameras.stream()
            .filter(it -> !it.state().health().isBlind())
            .flatMap(it -> Stream.ofNullable(it.attention().checkedEvery()))
            .mapToDouble(Metrics::seconds)
            .max()
            .orElse(Double.NaN));
    gauge(
        "hazard_watched",
        "1 for a hazard that is watched",
        new Dimension<Watch>(monitor.hazards(), it -> Labels.of("hazard", it.hazard())),
        it -> it.watched() ? 1 : 0);
    counter(
        "frames",
        "Frames by the tier that took them",
        Dimension.of("tier", Tier.values()),
        tier -> monitor.frames().getOrDefault(tier, 0L).doubleValue());
  }

  private void addIncidents(Incidents incidents, Instant now) {
    List<Dossier> open = incidents.current();
    gauge("incidents_open", "Open incidents", open.size());
    gauge(
        "incidents_waiting",
        "Open incidents that wait for an operator",
        (double) open.stream().filter(it -> it.incident().ringing(now)).count());
    counter(
        "incident_changes",
        "Changes to incidents",
        Dimension.of("change", Change.Kind.values()),
        incidents.changes()::count);
  }

  private void addDeliveries(List<Delivery> deliveries, Instant now) {
    var each = new Dimension<>(deliveries, it -> Labels.of("destination", it.destination()));
    gauge("outbox_messages", "Notifications that wait", each, Delivery::waiting);
    gauge(
        "outbox_oldest_seconds",
        "The age of the oldest notification that waits",
        each,
        it -> it.oldest() == null ? 0 : seconds(Duration.between(it.oldest(), now)));
    counter("deliveries", "Notifications delivered", each, it -> (double) it.delivered());
    counter("delivery_failures", "Attempts that failed", each, it -> (double) it.failed());
  }

  private void gauge(String name, String help, double value) {
    gauge(name, help, new Dimension<>(List.of(value), _ -> Labels.EMPTY), it -> it);
  }

  private <T> void gauge(String name, String help, Dimension<T> by, ToDoubleFunction<T> value) {
    GaugeSnapshot.Builder gauge = GaugeSnapshot.builder().name("roadsight_" + name).help(help);
    for (T one : by.values()) {
      gauge.dataPoint(
          GaugeDataPointSnapshot.builder()
              .labels(by.labels().apply(one))
              .value(value.applyAsDouble(one))
              .build());
    }
    all.metricSnapshot(gauge.build());
  }

  private <T> void counter(String name, String help, Dimension<T> by, ToDoubleFunction<T> value) {
    CounterSnapshot.Builder counter =
        CounterSnapshot.builder().name("roadsight_" + name).help(help);
    for (T one : by.values()) {
      counter.dataPoint(
          CounterDataPointSnapshot.builder()
              .labels(by.labels().apply(one))
              .value(value.applyAsDouble(one))
              .build());
    }
    all.metricSnapshot(counter.build());
  }

  private static double seconds(Duration duration) {
    return duration.toMillis() / 1000.0;
  }
}
