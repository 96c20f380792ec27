package org.roadsight.data.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.roadsight.data.scene.Provenance.IMPORTED;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.core.picture.Box;
import org.roadsight.data.scene.Coverage;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Provenance;
import org.roadsight.data.scene.RoadType;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.SceneClass;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scene.TimePeriod;

class WorkspaceTest {
  private static final Label CAR = new Label.Boxed("car", new Box(0.1, 0.2, 0.3, 0.4), IMPORTED);
  private static final Label DRY = new Label.Tag("rain", false, IMPORTED);

  @TempDir Path folder;

  @Test
  void sceneComesBackAsItWasStoredAfterTheWorkspaceMoves() throws IOException {
    Path first = folder.resolve("a b?#%20");
    Scene scene =
        put(
            Workspace.openOrCreate(first),
            CAR,
            DRY,
            new Label.Road(RoadType.HIGHWAY, IMPORTED),
            new Label.Period(TimePeriod.NIGHT, Provenance.RULE));

    Workspace moved = Workspace.open(Files.move(first, folder.resolve("moved")));

    assertThat(moved.frames().scenes()).containsExactly(scene);
    assertThat(moved.frames().scene("id")).contains(scene);
    assertThat(moved.sources().register(moved.folder().resolve("footage"))).isEqualTo("footage");
  }

  @Test
  void storingAgainReplacesImportedLabelsButNotAReviewers() throws IOException {
    Workspace workspace = Workspace.openOrCreate(folder);
    var byHand = new Provenance(Provenance.Origin.REVIEWER, Provenance.Review.ACCEPTED);
    var reviewed = new Label.Tag("fog", true, byHand);
    put(workspace, CAR, reviewed);

    put(workspace, DRY);

    assertThat(workspace.frames().scenes().getFirst().labels()).containsExactly(reviewed, DRY);
  }

  @Test
  void revisionFollowsTheLabels() throws IOException {
    Workspace workspace = Workspace.openOrCreate(folder);
    put(workspace, CAR);
    String first = workspace.frames().revision();
    put(workspace, DRY);
    assertThat(workspace.frames().revision()).isNotEqualTo(first);
    put(workspace, CAR);
    assertThat(workspace.frames().revision()).isEqualTo(first);
  }

  @Test
  void cameraKeepsItsFirstSide() {
    CameraStore cameras = Workspace.openOrCreate(folder).cameras();
    cameras.place(Map.of("1001", Side.TEST));
    assertThat(cameras.place(Map.of("1001", Side.TRAIN, "1002", Side.TRAIN)))
        .isEqualTo(Map.of("1001", Side.TEST, "1002", Side.TRAIN));
  }

  @Test
  void sourcesWithOneNameAreToldApart() throws IOException {
    SourceStore sources = Workspace.openOrCreate(folder).sources();
    assertThat(sources.register(Files.createDirectories(folder.resolve("a/set")))).isEqualTo("set");
    assertThat(sources.register(Files.createDirectories(folder.resolve("b/set"))))
        .isEqualTo("set-2");
  }

  @Test
  void openingWhatIsNotThereCreatesNothing() {
    assertThatThrownBy(() -> Workspace.open(folder.resolve("none")))
        .hasMessageContaining("no workspace");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void olderWorkspaceRunsOnlyTheNewScriptsAndAllOrNone() throws IOException {
    Scene scene = put(Workspace.openOrCreate(folder), CAR);
    List<URL> scripts = new ArrayList<>(Migrations.ALL.scripts());
    scripts.add(script("ALTER TABLE frame ADD COLUMN later TEXT DEFAULT 'new';"));
    var sound = new Migrations(List.copyOf(scripts));
    scripts.add(script("DELETE FROM label; DROP TABLE absent;"));

    try (Handle handle = Jdbi.open("jdbc:sqlite:" + folder.resolve("roadsight.db"))) {
      assertThatThrownBy(() -> new Migrations(scripts).apply(handle, folder))
          .isInstanceOf(JdbiException.class);
      assertThat(Workspace.open(folder).frames().scenes()).containsExactly(scene);

      sound.apply(handle, folder);
      sound.apply(handle, folder);
      assertThat(handle.select("SELECT later FROM frame").mapTo(String.class).one())
          .isEqualTo("new");
    }
  }

  @Test
  void newerWorkspaceIsRefused() {
    Jdbi.create("jdbc:sqlite:" + folder.resolve("roadsight.db"))
        .useHandle(handle -> handle.execute("PRAGMA user_version = 999"));
    assertThatThrownBy(() -> Workspace.open(folder)).hasMessageContaining("newer roadsight");
  }

  @Test
  void damagedDatabaseIsNamed() throws IOException {
    Files.writeString(folder.resolve("roadsight.db"), "not a database".repeat(100));
    assertThatThrownBy(() -> Workspace.open(folder))
        .hasMessageContaining("roadsight.db is damaged");
  }

  @Test
  void settingsHaveDefaultsAndAnUnknownKeySuggestsTheNearest() throws IOException {
    Path file = folder.resolve("roadsight.yaml");
    Files.writeString(file, "# nothing yet\n");
    assertThat(Workspace.openOrCreate(folder).settings().cacheBytes()).isEqualTo(10_000_000_000L);
    Files.writeString(file, "cache_gb: 0.5");
    assertThat(Workspace.open(folder).settings().cacheBytes()).isEqualTo(500_000_000L);
    Files.writeString(file, "cachegb: 1");
    assertThatThrownBy(() -> Workspace.open(folder))
        .hasMessageContaining("Did you mean \"cache_gb\"?");
  }

  @Test
  void ownTaxonomyTakesThePlaceOfTheBuiltInOne() throws IOException {
    Files.writeString(folder.resolve("taxonomy.yaml"), "categories: [{name: animal}]");
    assertThat(Workspace.openOrCreate(folder).taxonomy().classes())
        .extracting(SceneClass::plural)
        .containsExactly("animals");
  }

  private URL script(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "", ".sql"), text).toUri().toURL();
  }

  private static Scene put(Workspace workspace, Label... labels) throws IOException {
    Path footage = Files.createDirectories(workspace.folder().resolve("footage"));
    String source = workspace.sources().register(footage);
    var time = LocalDateTime.of(2021, 3, 20, 6, 42);
    var frame = new Frame("id", "abcd", source, "it's.jpg", "1001", time, 4, 3, Side.TEST);
    var scene = new Scene(frame, List.of(labels), Map.of("car", Coverage.COMPLETE));
    workspace.frames().put(List.of(new StoredFrame(scene, "stamp", 0.5)));
    return scene;
  }
}
