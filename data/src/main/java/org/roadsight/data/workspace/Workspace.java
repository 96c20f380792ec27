package org.roadsight.data.workspace;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.roadsight.core.RoadsightException;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.text.TextFile;

/**
 * One folder that holds everything the stages produce, and can be moved.
 *
 * <p>It keeps no connection open, so it needs no closing and any thread may use it. Opening costs
 * about a millisecond for each call on a store: read and write in batches.
 */
public final class Workspace {
  private static final String DATABASE = "roadsight.db";

  private final Path folder;
  private final Settings settings;
  private final Jdbi jdbi;

  private Workspace(Path folder) {
    this.folder = folder;
    this.settings = Settings.in(folder);
    this.jdbi = Database.connect(folder.resolve(DATABASE));
    try {
      Files.createDirectories(folder);
      jdbi.useHandle(handle -> Migrations.ALL.apply(handle, folder));
    } catch (IOException e) {
      throw new RoadsightException(
          folder + " is not a folder that you can write to. Choose another workspace with -w.", e);
    } catch (JdbiException e) {
      throw new RoadsightException(
          "%s is damaged or cannot be written to. Restore it, or choose another workspace with -w."
              .formatted(folder.resolve(DATABASE)),
          e);
    }
  }

  public static boolean exists(Path folder) {
    return Files.exists(folder.resolve(DATABASE));
  }

  /** Opens a workspace that is already there. */
  public static Workspace open(Path folder) {
    if (!exists(folder)) {
      throw new RoadsightException(
          "There is no workspace in %s. Start one with \"roadsight import\", or name another with -w."
              .formatted(folder));
    }
    return new Workspace(folder);
  }

  public static Workspace openOrCreate(Path folder) {
    return new Workspace(folder);
  }

  /** As {@link #resource(String)}, for a folder that need not be a workspace yet. */
  public static TextFile resource(Path folder, String name) {
    Path own = folder.resolve(name);
    return Files.exists(own) ? TextFile.read(own) : TextFile.builtIn(name);
  }

  /** The workspace's file of this name, else the one in {@code org/roadsight/defaults/}. */
  public TextFile resource(String name) {
    return resource(folder, name);
  }

  public Taxonomy taxonomy() {
    return Taxonomy.read(resource(Taxonomy.FILE));
  }

  public Settings settings() {
    return settings;
  }

  public Path folder() {
    return folder;
  }

  /** Holds a folder for each training run. Like those below, it is made by its first writer. */
  public Path runs() {
    return folder.resolve("runs");
  }

  public Path reports() {
    return folder.resolve("reports");
  }

  /** Holds a folder for each round of the detector's training. */
  public Path detectors() {
    return folder.resolve("detectors");
  }

  /** Holds only what can be computed again. */
  public Path cache() {
    return cache(folder);
  }

  /** The same, for a process that must not open the database. */
  public static Path cache(Path folder) {
    return folder.resolve("cache");
  }

  public FrameStore frames() {
    return new FrameStore(jdbi, PictureStore.in(folder));
  }

  public ProposalStore proposals() {
    return new ProposalStore(jdbi);
  }

  public FindingsStore findings() {
    return new FindingsStore(jdbi);
  }

  public SourceStore sources() {
    return new SourceStore(jdbi, folder);
  }

  public CameraStore cameras() {
    return new CameraStore(jdbi);
  }

  public IncidentStore incidents() {
    return new IncidentStore(jdbi);
  }

  public IncidentPictures incidentPictures() {
    return new IncidentPictures(jdbi, frames());
  }

  public Outbox outbox() {
    return new Outbox(jdbi);
  }

  public Revisions revisions() {
    return new Revisions(jdbi);
  }

  public SketchStore sketches() {
    return new SketchStore(jdbi);
  }

  public Removals removals() {
    return new Removals(jdbi, PictureStore.in(folder).folder());
  }

  public DatasetStore datasets() {
    return new DatasetStore(jdbi);
  }

  public FrameTally frameTally() {
    return new FrameTally(jdbi);
  }

  public MemoStore memos() {
    return new MemoStore(jdbi);
  }

  public AnswerStore answers() {
    return new AnswerStore(jdbi);
  }

  public WritingStore writing() {
    return new WritingStore(jdbi);
  }

  public StandingStore standings() {
    return new StandingStore(jdbi);
  }

  public WritingTally writingTally() {
    return new WritingTally(jdbi);
  }

  public ReviewStore reviews() {
    return new ReviewStore(jdbi);
  }

  public Catalogue catalogue() {
    return new Catalogue(jdbi);
  }

  public EditStore edits() {
    return new EditStore(jdbi);
  }

  public QueueStore labelQueue() {
    return new QueueStore(jdbi);
  }
}
