package org.roadsight.app.console.wall;

import static java.util.Comparator.comparing;
import static java.util.Comparator.reverseOrder;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Pager;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.data.checks.Outlook;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.incidents.Kinship;
import org.roadsight.jobs.monitor.CameraStatus;
import org.roadsight.jobs.wall.Vitals;

/**
 * The wall itself. However many cameras there are, only one page of them has pictures.
 *
 * @param further the open incidents for which there is no room as cards
 * @param map a dot for every camera, if they do not fit on one page
 * @param unseen how many cameras are blind or not checked
 */
record Board(
    List<String> alarms,
    List<Watch> unwatched,
    long ringing,
    List<Card> cards,
    List<Link> further,
    long unseen,
    List<Tab> tabs,
    List<Tile> map,
    List<Tile> tiles,
    @Nullable Pager pager,
    String search) {
  private static final int CARDS = 12;
  private static final int TILES = 24;

  record Tab(String title, String colour, long count, String address, boolean current) {}

  record Link(String title, String colour, String address) {}

  static Board of(Visit visit, Views views) {
    When when = views.when();
    List<CameraStatus> all = views.monitor().cameras();
    List<Dossier> open =
        views.incidents().current().stream()
            .sorted(
                comparing((Dossier it) -> !it.incident().ringing(when.now()))
                    .thenComparingInt(it -> -Kinship.gravity(it.incident().hazards().getFirst()))
                    .thenComparing(it -> it.incident().opened(), reverseOrder())
                    .thenComparing(Dossier::id))
            .toList();
    String search = visit.field("q").orElse("").strip();
    String show = visit.field("show").orElse("");
    List<CameraStatus> found = all.stream().filter(it -> matches(it, search)).toList();
    List<Tile> chosen =
        Lists.transform(
            found.stream().filter(it -> show.isEmpty() || show.equals(key(it.outlook()))).toList(),
            it -> views.tile(it, when));
    boolean paged = chosen.size() > TILES || visit.field("page").isPresent();
    return new Board(
        alarms(views, all),
        views.monitor().hazards().stream().filter(it -> !it.watched()).toList(),
        open.stream().filter(it -> it.incident().ringing(when.now())).count(),
        views.cards(open.stream().limit(CARDS).toList(), null),
        open.stream().skip(CARDS).map(it -> link(it, when)).toList(),
        count(all, Outlook.BLIND) + count(all, Outlook.UNCHECKED),
        tabs(found, show, search),
        paged ? chosen : List.of(),
        chosen.stream().skip(Pager.offset(visit, TILES)).limit(TILES).toList(),
        paged ? Pager.of(visit, TILES, chosen.size()) : null,
        search);
  }

  public int open() {
    return cards.size() + further.size();
  }

  public boolean allSeen() {
    return unseen == 0;
  }

  public boolean allWatched() {
    return unwatched.isEmpty();
  }

  /** What keeps an incident from being noticed, stored or announced. */
  private static List<String> alarms(Views views, List<CameraStatus> cameras) {
    List<String> alarms =
        new ArrayList<>(Vitals.of(views.monitor(), cameras, views.incidents()).problems());
    views.monitor().failure().ifPresent(alarms::add);
    views.incidents().trouble().ifPresent(alarms::add);
    views.incidents().deliveries().stream()
        .filter(it -> it.error() != null)
        .map(
            it ->
                "Cannot notify %s: %s. Messages waiting: %d, the oldest from %s."
                    .formatted(
                        it.destination(), it.error(), it.waiting(), views.when().ago(it.oldest())))
        .forEach(alarms::add);
    return alarms;
  }

  private static List<Tab> tabs(List<CameraStatus> cameras, String show, String search) {
    String address = "/wall?q=" + Visit.encoded(search) + "&show=";
    Stream<Tab> each =
        Stream.of(
                Outlook.SUSPECT,
                Outlook.BLIND,
                Outlook.UNCHECKED,
                Outlook.PARTLY_CLEAR,
                Outlook.CLEAR)
            .map(
                it ->
                    new Tab(
                        it.words(),
                        Tile.hue(it),
                        count(cameras, it),
                        address + key(it),
                        show.equals(key(it))))
            .filter(it -> it.count() > 0 || it.current() || !it.colour().equals("good"));
    return Stream.concat(
            Stream.of(new Tab("all", "info", cameras.size(), address, show.isEmpty())), each)
        .toList();
  }

  private static Link link(Dossier dossier, When when) {
    return new Link(
        dossier.incident().camera() + ": " + dossier.incident().hazards().getFirst(),
        dossier.incident().ringing(when.now()) ? "bad" : "unsure",
        Card.address(dossier.id()));
  }

  private static boolean matches(CameraStatus status, String search) {
    return Stream.of(status.id(), status.camera().name())
        .anyMatch(
            it ->
                it != null
                    && it.toLowerCase(Locale.ROOT).contains(search.toLowerCase(Locale.ROOT)));
  }

  private static long count(List<CameraStatus> cameras, Outlook outlook) {
    return cameras.stream().filter(it -> it.outlook() == outlook).count();
  }

  private static String key(Outlook outlook) {
    return Ascii.toLowerCase(outlook.name());
  }
}
