package org.roadsight.jobs.looking;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.checks.Attention;
import org.roadsight.data.checks.Calibration;
import org.roadsight.data.checks.Check;
import org.roadsight.data.checks.Tier;
import org.roadsight.data.checks.Watch;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.LiveCamera;
import org.roadsight.jobs.feeds.Feeds;
import org.roadsight.jobs.feeds.LiveFrame;
import org.roadsight.vision.quality.Luma;

/**
 * Decides which frame is looked at next, and by which tier. One thread calls {@link #step}, and any
 * may read its state. It starts no thread and reads only its clock.
 *
 * <ul>
 *   <li>Screening and asking share the time evenly while both have work, so neither stops the
 *       other.
 *   <li>Within each, new findings go first, then suspects and open incidents, and no camera
 *       starves.
 *   <li>An analysis runs only while no frame waits for the language model, and changes no verdict.
 * </ul>
 */
public final class Looker {
  private static final double NEW_FINDING = 2;
  private static final double SUSPECT = 1;

  /** A fainter finding waits behind suspects. */
  private static final double LIKELY = 0.5;

  private static final Duration BETWEEN_COMPLAINTS = Duration.ofMinutes(5);

  /** Where the results go. It is called on the looker's thread. */
  public interface Listener {
    void checked(Check check, LiveFrame frame);

    /** The camera's last check again, with what an analysis says. Later checks carry that too. */
    void explained(Check check);

    /** Those with an open incident, or with one in the making. */
    Set<String> camerasWithIncidents();
  }

  /** A frame with hazards that its camera did not show before. */
  private record Suspicion(Screened frame, List<Watch> hazards) {}

  private final Feeds feeds;
  private final Eyes eyes;
  private final OperatorQuestions questions;
  private final InstantSource clock;
  private final Listener listener;
  private final Progress progress;
  private final Map<String, Post> posts;
  private final Turns toScreen = new Turns();
  private final Turns toAsk = new Turns();
  private final Map<String, Screened> screened = new HashMap<>();
  private final SequencedMap<String, Suspicion> toAnalyse = new LinkedHashMap<>();
  private final Shares shares;
  private final Multiset<Tier> frames = ConcurrentHashMultiset.create();
  private volatile Reader reader;
  private Analyst analyst;
  private Instant quietUntil = Instant.MIN;

  /** It watches no hazard until it is calibrated. */
  public Looker(
      Feeds feeds,
      Eyes eyes,
      OperatorQuestions questions,
      InstantSource clock,
      Listener listener,
      Progress progress) {
    this.feeds = feeds;
    this.eyes = eyes;
    this.questions = questions;
    this.clock = clock;
    this.listener = listener;
    this.progress = progress;
    posts = Maps.toMap(Lists.transform(feeds.cameras(), LiveCamera::id), _ -> new Post());
    shares = new Shares(clock);
    reader =
        new Reader(
            Calibration.none(eyes.questions().hazards(), "Its thresholds are being set."),
            eyes.questions());
    analyst = new Analyst(eyes, reader);
    feeds.onFrame(frame -> post(frame.camera()).arrived(frame));
  }

  /** Comes before the first step. */
  public void calibrate(Calibration calibration) {
    reader = new Reader(calibration, eyes.questions());
    analyst = new Analyst(eyes, reader);
  }

  /** Takes one frame through one tier. False if nothing is waiting. */
  public boolean step() {
    posts.forEach(
        (camera, post) ->
            feeds.toLookAt(camera).filter(post::isNew).ifPresent(_ -> toScreen.add(camera)));
    Map<Tier, Runnable> ready = new EnumMap<>(Tier.class);
    if (!toScreen.isEmpty()) {
      ready.put(
          Tier.SCREEN, () -> feeds.toLookAt(toScreen.take(urgency())).ifPresent(this::screen));
    }
    if (!toAsk.isEmpty()) {
      ready.put(Tier.MODEL, () -> ask(requireNonNull(screened.remove(toAsk.take(urgency())))));
    } else if (!toAnalyse.isEmpty() && analyst.hasCompanions()) {
      ready.put(Tier.ANALYSIS, () -> analyse(toAnalyse.pollFirstEntry().getValue()));
    }
    return shares.runOneOf(ready);
  }

  public List<Watch> watches() {
    return reader.calibration().watches();
  }

  /**
   * If nobody steps any more, every camera is overdue. So is one last checked before it was blind.
   */
  public Attention attention(LiveCamera camera, boolean stepping) {
    Post post = post(camera.id());
    long first = feeds.firstSinceBlind(camera.id());
    boolean current = stepping && post.last().filter(it -> it.sequence() >= first).isPresent();
    return post.attention(clock.instant(), camera.every(), current, questions.of(camera));
  }

  /** How many frames the tier has decided, or analysed. */
  public long frames(Tier tier) {
    return frames.count(tier);
  }

  private ToDoubleFunction<String> urgency() {
    Set<String> open = listener.camerasWithIncidents();
    return camera -> {
      Optional<Check> last = post(camera).last();
      Screened waiting = screened.get(camera);
      double news = waiting == null ? 0 : reader.news(waiting.glance(), last);
      if (news >= LIKELY) {
        return NEW_FINDING + news;
      }
      return open.contains(camera) || last.filter(Check::suspect).isPresent() ? SUSPECT : news;
    };
  }

  private void screen(LiveFrame frame) {
    LiveCamera live = feeds.camera(frame.camera()).orElseThrow();
    Camera camera = live.camera();
    String question = questions.of(live);
    Post post = post(camera.id());
    post.take(frame);
    if (post.isCopy(frame, camera, question)) {
      emit(post.carry(frame, clock.instant()), frame);
      return;
    }
    Picture picture = frame.picture().orElse(null);
    if (picture == null) {
      return;
    }
    Luma luma = Luma.of(picture);
    if (post.isStill(frame, luma, camera, question)) {
      emit(post.carry(frame, clock.instant()), frame);
      return;
    }
    boolean wanted = question != null || !reader.causes().isEmpty();
    Optional<Glance> glance =
        wanted ? unlessRefused(() -> eyes.glance(picture, camera)) : Optional.of(Glance.NONE);
    glance.ifPresent(it -> passOn(new Screened(camera, frame, luma, it), question));
  }

  private void passOn(Screened seen, @Nullable String question) {
    if (question == null && reader.inDoubt(seen.glance()).isEmpty()) {
      decide(seen, Tier.SCREEN, Map.of(), null);
    } else {
      screened.put(seen.camera().id(), seen);
      toAsk.add(seen.camera().id());
    }
  }

  private void ask(Screened seen) {
    String question = questions.of(feeds.camera(seen.camera().id()).orElseThrow());
    Map<String, String> asked = new LinkedHashMap<>(eyes.about(reader.causes()));
    if (question != null) {
      asked.put(question, question + " Answer yes or no.");
    }
    Map<String, Double> answers =
        asked.isEmpty()
            ? Map.of()
            : unlessRefused(() -> eyes.ask(seen.picture(), seen.glance(), asked)).orElse(Map.of());
    decide(seen, Tier.MODEL, answers, question);
  }

  private void decide(
      Screened seen, Tier tier, Map<String, Double> answers, @Nullable String question) {
    String camera = seen.camera().id();
    Optional<Check> before = post(camera).last();
    Check check =
        post(camera)
            .decide(seen, tier, reader.read(seen, answers, question), question, clock.instant());
    List<Watch> shown = reader.shown(Optional.of(check));
    if (shown.isEmpty()) {
      toAnalyse.remove(camera);
    } else if (toAnalyse.containsKey(camera) || !reader.shown(before).containsAll(shown)) {
      toAnalyse.put(camera, new Suspicion(seen, shown));
    }
    analyst.remember(seen);
    emit(check, seen.frame());
  }

  private void analyse(Suspicion suspicion) {
    frames.add(Tier.ANALYSIS);
    Post post = post(suspicion.frame().camera().id());
    unlessRefused(() -> analyst.analyse(suspicion.frame(), suspicion.hazards()))
        .orElse(List.of())
        .forEach(said -> post.explain(said).ifPresent(listener::explained));
  }

  /** A newer frame's check makes that of a waiting one needless. */
  private void emit(Check check, LiveFrame frame) {
    screened.remove(check.camera());
    toAsk.remove(check.camera());
    frames.add(check.tier());
    listener.checked(check, frame);
  }

  /** An endpoint that is down, or a picture that the model refuses, must not end the watch. */
  private <T> Optional<T> unlessRefused(Supplier<T> work) {
    try {
      return Optional.of(work.get());
    } catch (RoadsightException e) {
      Instant now = clock.instant();
      if (now.isAfter(quietUntil)) {
        progress.note("A frame could not be checked: " + e.getMessage());
        quietUntil = now.plus(BETWEEN_COMPLAINTS);
      }
      return Optional.empty();
    }
  }

  private Post post(String camera) {
    return requireNonNull(posts.get(camera));
  }
}
