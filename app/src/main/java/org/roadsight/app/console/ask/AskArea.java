package org.roadsight.app.console.ask;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Area;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Routes;
import org.roadsight.app.console.kit.Site;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.compare.Inquiry;
import org.roadsight.jobs.compare.Offer;
import org.roadsight.jobs.compare.Shelf;

/** The page, its picker of frames, and one stream for each model's answer. */
public final class AskArea implements Area {
  /** Each holds its pictures in memory. */
  private static final int MOST_AT_ONCE = 8;

  private final Site site;
  private final Shelf shelf;
  private final Semaphore places = new Semaphore(MOST_AT_ONCE);

  record Choice(String name, String hue, boolean endpoint, boolean selected) {}

  record Column(String field, String title, boolean optional, List<Choice> choices) {}

  record Page(
      boolean hasFrames,
      List<Picker.Thumbnail> picked,
      String question,
      int mostCharacters,
      List<Column> columns) {}

  /** Takes over the shelf. */
  public AskArea(Site site, Shelf shelf) {
    this.site = site;
    this.shelf = shelf;
  }

  @Override
  public void register(Routes routes) {
    routes.get("/ask", this::show);
    routes.get("/ask/frames", visit -> visit.fragment("ask/picker", Picker.of(visit)));
    routes.post("/ask/answer", this::answer);
  }

  @Override
  public void close() {
    shelf.close();
  }

  /** By default the served model stands beside an untuned one. No endpoint is asked unchosen. */
  private void show(Visit visit) {
    List<Offer> offers = shelf.offers();
    String second =
        offers.stream()
            .skip(1)
            .filter(it -> it.kind() == Offer.Kind.UNTUNED)
            .map(Offer::name)
            .findFirst()
            .orElse(null);
    List<Picker.Thumbnail> picked =
        visit.fields("frame").stream()
            .distinct()
            .limit(Inquiry.MOST_PICTURES)
            .map(id -> Picker.Thumbnail.of(Picker.frame(visit, id)))
            .toList();
    boolean chosen = visit.field("first").isPresent();
    visit.page(
        "Ask",
        "ask/ask",
        new Page(
            site.workspace().isPresent(),
            picked,
            visit.field("question").orElse(""),
            Inquiry.MOST_CHARACTERS,
            List.of(
                new Column(
                    "first",
                    "First model",
                    false,
                    choices(offers, visit.field("first").orElse(null))),
                new Column(
                    "second",
                    "Second model",
                    true,
                    choices(offers, visit.field("second").orElse(chosen ? null : second))))));
  }

  private void answer(Visit visit) throws IOException, InterruptedException {
    if (!places.tryAcquire()) {
      throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "Many are asking. Try again shortly.");
    }
    try {
      AskRequest request = AskRequest.read(visit);
      Offer offer = shelf.offer(request.model());
      Inquiry inquiry = request.inquiry(visit);
      try (Shelf.Loan loan = shelf.borrow(offer)) {
        new AnswerStream(visit.context(), site.progress()).send(inquiry, loan.model(), hue(offer));
      }
    } finally {
      places.release();
    }
  }

  /** As in the report. */
  private static String hue(Offer offer) {
    return switch (offer.kind()) {
      case TUNED -> "tuned";
      case UNTUNED -> "untuned";
      case ENDPOINT, OTHER -> "other";
    };
  }

  private static List<Choice> choices(List<Offer> offers, @Nullable String selected) {
    return offers.stream()
        .map(
            it ->
                new Choice(
                    it.name(),
                    hue(it),
                    it.kind() == Offer.Kind.ENDPOINT,
                    it.name().equals(selected)))
        .toList();
  }
}
