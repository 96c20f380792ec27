package org.roadsight.jobs.incidents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.jobs.incidents.Scripted.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Box;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.incidents.Dossier;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Zone;
import org.roadsight.jobs.redaction.Gate;
import org.roadsight.jobs.redaction.Remasking;

class IncidentsTest {
  @TempDir Path folder;

  @Test
  void stalledCarOverThirtyPollsAndARestartIsOneIncidentAndOneAlert() throws IOException {
    try (var receiver = new Receiver()) {
      String settings = "incidents: {remind_seconds: 9999}\nnotify:\n" + receiver.entry("room");
      for (int start = 0; start < 2; start++) {
        try (var it = new Scripted(folder, settings)) {
          it.see("a", 15, "accident");
          await(
              "all is sent",
              () -> it.incidents.flush() && it.workspace.outbox().backlogs().isEmpty());
          assertThat(it.incidents.current()).hasSize(1);
        }
      }
      assertThat(receiver.types()).containsExactly("incident.opened");
    }
  }

  @Test
  void goingBlindNotifiesAndClosesNothing() throws IOException {
    try (var receiver = new Receiver();
        var it = new Scripted(folder, "notify:\n" + receiver.entry("room"))) {
      it.open("a", "accident");
      it.incidents.blind("a", "frozen");
      it.pass(Duration.ofHours(1));
      it.incidents.seeing("a");
      it.pass(Duration.ofMinutes(1));

      await("four are sent", () -> receiver.taken.size() == 4);
      assertThat(receiver.types())
          .containsExactly(
              "incident.opened", "incident.reminded", "cameras.blind", "cameras.seeing");
      assertThat(it.incidents.current()).hasSize(1);
    }
  }

  @Test
  void falseAlarmHidesNoCrashAtAnotherPlace() throws IOException {
    try (var it = new Scripted(folder, "")) {
      Box shadow = it.place;
      it.open("a", "accident");
      it.judge("a", false, null);
      it.see("a", 5, "accident");
      it.place = new Box(0.6, 0.6, 0.9, 0.9);
      it.see("a", 1, "accident");
      assertThat(it.of("a").incident().dismissed()).isTrue();

      it.see("a", 1, "accident");
      assertThat(it.of("a").history().getLast().kind().rings()).isTrue();
      assertThat(it.of("a").incident().acknowledgement()).isEmpty();

      it.judge("a", false, null);
      it.see("a", 3, "accident");
      it.place = shadow;
      it.see("a", 3, "accident");
      assertThat(it.of("a").incident().dismissed()).isTrue();
    }
  }

  @Test
  void secondOperatorIsToldWhoCameFirst() throws IOException {
    try (var it = new Scripted(folder, "")) {
      Dossier seen = it.open("a", "accident");
      it.judge("a", true, null);
      var denial = new Order.Judge(seen.snapshots().getFirst().id(), false, null);

      assertThatThrownBy(
              () -> it.incidents.decide(seen.id(), seen.incident().version(), denial, "other"))
          .isInstanceOf(Overtaken.class)
          .hasMessageContaining("Marked true: accident, by operator");
      assertThat(it.workspace.incidents().find(seen.id())).contains(it.of("a"));
    }
  }

  @Test
  void verdictLabelsOnlyWhatWasSaidAndUndoingTakesItBack() throws IOException {
    try (var it = new Scripted(folder, "")) {
      it.open("a", "accident", "spill");
      it.open("b", "slippery road");
      assertThat(it.workspace.frames().scenes()).isEmpty();

      Scene crash = it.workspace.frames().scene(it.judge("a", true, null)).orElseThrow();
      assertThat(crash.labels())
          .containsExactly(new Label.Tag("accident", true, Provenance.REVIEWER));
      assertThat(crash.coverage()).isEmpty();

      assertThatThrownBy(() -> it.judge("b", true, null)).hasMessageContaining("rain or snow");
      String wet = it.judge("b", true, "rain");
      it.judge("b", false, null);
      assertThat(spellings(it, wet)).containsExactly("no-rain", "no-snow");
      it.order("b", new Order.Undo());
      assertThat(spellings(it, wet)).containsExactly("rain");
      it.order("b", new Order.Undo());
      assertThat(it.workspace.frames().scene(wet)).isEmpty();
    }
  }

  @Test
  void picturesGoByAgeUnlessLabelled() throws IOException {
    try (var it = new Scripted(folder, "incidents: {keep_days: 2}")) {
      Path unlabelled = picture(it, it.open("a", "accident"));
      Path labelled = picture(it, it.open("b", "accident"));
      it.judge("b", false, null);
      it.workspace.removals().sweep();
      assertThat(unlabelled).exists();

      it.pass(Duration.ofDays(3));
      await("it expires", () -> !Files.exists(unlabelled));
      assertThat(labelled).exists();
    }
  }

  @Test
  void oldestPictureMakesRoomUnderTheDiskLimit() throws IOException {
    try (var it = new Scripted(folder, "incidents: {keep_gb: 0.000005}")) {
      Path first = picture(it, it.open("a", "accident"));
      assertThat(Files.size(first)).isBetween(2501L, 5000L);

      assertThat(picture(it, it.open("b", "accident"))).exists();
      assertThat(first).doesNotExist();
    }
  }

  @Test
  void maskingAndDeletingLeaveNoOldPixels() throws IOException {
    try (var it = new Scripted(folder, "")) {
      Path labelled = picture(it, it.open("a", "accident"));
      Path unlabelled = picture(it, it.open("b", "accident"));
      String frame = it.judge("a", true, null);
      var face = new Box(0.2, 0.2, 0.6, 0.6);
      var remasking = new Remasking(it.workspace, Progress.SILENT);

      remasking.add(frame, List.of(face));
      it.workspace
          .cameras()
          .put(List.of(Camera.of("b").withZones(List.of(Zone.of(Zone.Kind.MASK, "", face)))));
      remasking.run(Gate.none(), shown -> "b".equals(shown.camera()));

      assertThat(List.of(labelled, unlabelled)).noneMatch(Files::exists);
      assertThat(picture(it, it.of("a"))).exists();
      assertThat(spellings(it, frame)).containsExactly("accident");
      Path masked = picture(it, it.of("b"));
      assertThat(masked).exists();
      it.order("b", new Order.Discard(it.of("b").snapshots().getFirst().id()));
      assertThat(masked).doesNotExist();
    }
  }

  @Test
  void failingDatabaseIsReportedAndLosesNothing() throws IOException, SQLException {
    try (var receiver = new Receiver();
        var it = new Scripted(folder, "notify:\n" + receiver.entry("room"));
        var other = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("roadsight.db"));
        var sql = other.createStatement()) {
      sql.execute(
          "CREATE TRIGGER refuse BEFORE INSERT ON outbox BEGIN SELECT raise(FAIL, 'disk is full'); END");
      it.see("a", 2, "accident");
      await("it says so", () -> it.incidents.trouble().isPresent());

      assertThat(it.log).singleElement().asString().contains("disk is full");
      assertThat(it.workspace.incidents().find(it.of("a").id())).isEmpty();
      assertThat(it.order("a", new Order.Acknowledge())).isFalse();
      sql.execute("DROP TRIGGER refuse");
      await("both are sent", () -> receiver.taken.size() == 2 && it.incidents.trouble().isEmpty());
      assertThat(receiver.types()).containsExactly("incident.opened", "incident.acknowledged");
    }
  }

  @Test
  void pictureThatCannotBeWrittenHoldsUpNoAlert() throws IOException {
    Files.writeString(folder.resolve("frames"), "in the way");
    try (var it = new Scripted(folder, "")) {
      Dossier dossier = it.open("a", "accident");

      assertThat(it.workspace.incidents().find(dossier.id())).isPresent();
      assertThat(it.incidents.unsavedPicture(dossier.snapshots().getFirst().id())).isPresent();
      await("it says so", () -> it.incidents.trouble().isPresent());
    }
  }

  private static Path picture(Scripted it, Dossier dossier) {
    String id = dossier.snapshots().getFirst().id();
    Map<String, String> hashes = it.incidents.pixelHashes(List.of(id));
    return it.workspace.frames().pictureFile(hashes.get(id));
  }

  private static List<String> spellings(Scripted it, String frame) {
    return it.workspace.frames().scene(frame).orElseThrow().labels().stream()
        .map(Label::spelling)
        .toList();
  }
}
