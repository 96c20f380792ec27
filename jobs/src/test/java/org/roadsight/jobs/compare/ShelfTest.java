package org.roadsight.jobs.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.serve.LazyModel;

class ShelfTest {
  private final AtomicInteger tries = new AtomicInteger();
  private final LazyModel served = new LazyModel("served", this::missing);

  @TempDir Path folder;

  @Test
  void thirdGuestWaitsUntilAnotherIsIdleAndThenTakesItsPlace() {
    var models = new Models(folder, ModelOptions.defaults(), Progress.SILENT);
    try (var shelf = new Shelf(folder, models, served)) {
      Shelf.Loan first = shelf.borrow(offer("a"));
      Shelf.Loan second = shelf.borrow(offer("b"));

      assertThat(shelf.borrow(offer("served")).model()).isSameAs(served);
      assertThatThrownBy(() -> shelf.borrow(offer("c"))).hasMessageContaining("Ask again");
      second.close();
      var _ = shelf.borrow(offer("c"));
      assertThatThrownBy(second.model()::get).isInstanceOf(CancellationException.class);
      assertThat(shelf.borrow(offer("a")).model()).isSameAs(first.model());
    }
    assertThat(tries).hasValue(0);
  }

  @Test
  void modelThatCouldNotBeLoadedIsTriedAgain() {
    for (int i = 0; i < 2; i++) {
      assertThatThrownBy(served::get)
          .isInstanceOf(LazyModel.Unavailable.class)
          .hasMessage("No network.");
    }
    assertThat(tries).hasValue(2);
  }

  private Offer offer(String name) {
    return new Offer(name, Offer.Kind.TUNED, this::missing);
  }

  private Model missing() {
    tries.incrementAndGet();
    throw new RoadsightException("No network.");
  }
}
