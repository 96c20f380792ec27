package org.roadsight.app.console.overview;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.status.LiveStatus;
import org.roadsight.jobs.status.LiveStatus.Reading;
import org.roadsight.jobs.status.Status;

/**
 * Shows what {@code status} prints. If that takes long, the page comes with the last figures,
 * marked as such, and fetches the current ones itself.
 */
public final class OverviewArea implements Area {
  private static final Duration FOR_A_PAGE = Duration.ofMillis(100);

  /** Shorter than a proxy's usual patience. */
  private static final Duration FOR_A_CALL = Duration.ofSeconds(25);

  private final Site site;
  private final LiveStatus status;

  /** While it is counting, the standing is an earlier one, if there is any. */
  record Page(@Nullable Standing standing, boolean counting, String age, String address) {}

  public OverviewArea(Site site) {
    this.site = site;
    status = new LiveStatus(() -> Status.of(site.folder()));
  }

  @Override
  public void register(Routes routes) {
    routes.get("/", this::show);
  }

  @Override
  public void close() {
    status.close();
  }

  private void show(Visit visit) throws InterruptedException {
    var _ = visit.workspace();
    Optional<Reading> current = within(visit.isHtmx() ? FOR_A_CALL : FOR_A_PAGE);
    Optional<Reading> shown = current.or(status::last);
    String dataset = visit.field("dataset").orElse(null);
    var page =
        new Page(
            shown.map(it -> Standing.of(it.status(), dataset, site.folder())).orElse(null),
            current.isEmpty(),
            shown.map(it -> age(it.time())).orElse(""),
            visit.address());
    visit.show("Overview", "overview/overview", page);
  }

  private Optional<Reading> within(Duration patience) throws InterruptedException {
    try {
      return Optional.of(status.current().get(patience.toMillis(), MILLISECONDS));
    } catch (TimeoutException e) {
      return Optional.empty();
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNullElse(e.getCause(), e));
      throw new IllegalStateException(e);
    }
  }

  private static String age(Instant time) {
    Duration age = Duration.between(time, Instant.now());
    return age.toMinutes() < 2 ? age.toSeconds() + " s" : age.toMinutes() + " minutes";
  }
}
