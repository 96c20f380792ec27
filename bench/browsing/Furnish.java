import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.roadsight.core.detection.Detection;
import org.roadsight.core.detection.Findings;
import org.roadsight.core.picture.Picture;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.detection.Sightings;
import org.roadsight.data.scene.Frame;
import org.roadsight.data.scene.Label;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.workspace.SetAside;
import org.roadsight.data.workspace.StoredFrame;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.vision.decoding.PictureFiles;

/**
 * Adds to a workspace from PaperSize what the console shows and generating does not need: pictures,
 * files that were set aside, and a detector's proposals in the place of every fourth frame's boxes.
 */
final class Furnish {
  private static final String DETECTOR = "synthetic";
  private static final int FRAMES_PER_WRITE = 5_000;
  private static final int SET_ASIDE = 5_000;

  private final RandomGenerator random = new SplittableRandom(0);

  void main(String[] arguments) throws IOException {
    Workspace workspace = Workspace.open(Path.of(arguments[0]));
    List<Scene> scenes = workspace.frames().scenes();
    for (List<Scene> some : Lists.partition(scenes, FRAMES_PER_WRITE)) {
      linkPictures(workspace, some);
      propose(workspace, some.stream().filter(_ -> random.nextInt(4) == 0).toList());
    }
    String source = scenes.getFirst().frame().source();
    workspace
        .sources()
        .replaceSetAside(
            source,
            IntStream.range(0, SET_ASIDE)
                .mapToObj(it -> new SetAside(source, "bad/" + it + ".jpg", "the file is empty"))
                .toList());
  }

  /** The frames share one file, which is as large as a real 1080p frame's: about 250 kB. */
  private void linkPictures(Workspace workspace, List<Scene> scenes) throws IOException {
    byte[] noise = new byte[3 * 192 * 108];
    random.nextBytes(noise);
    byte[] jpeg = PictureFiles.jpeg(new Picture(192, 108, noise).resize(1920, 1080), 0.35);
    String first = scenes.getFirst().frame().pixelHash();
    workspace.frames().putPicture(first, "jpg", jpeg);
    Path shared = workspace.frames().pictureFile(first);
    for (Scene scene : scenes.subList(1, scenes.size())) {
      String hash = scene.frame().pixelHash();
      Path link = workspace.frames().pictureFile(hash).resolveSibling(hash + ".jpg");
      Files.createDirectories(link.getParent());
      Files.createLink(link, shared);
    }
  }

  private void propose(Workspace workspace, List<Scene> scenes) {
    List<StoredFrame> unboxed = new ArrayList<>();
    Map<Frame, Proposal> proposals = new HashMap<>();
    Map<String, Findings> findings = new HashMap<>();
    for (Scene scene : scenes) {
      List<Label> tags = scene.labels().stream().filter(it -> !(it instanceof Label.Boxed)).toList();
      unboxed.add(new StoredFrame(new Scene(scene.frame(), tags, Map.of()), "", 0));
      List<Detection> boxes =
          scene
              .boxed()
              .map(it -> new Detection(it.className(), it.box(), random.nextDouble(0.4, 1)))
              .toList();
      List<String> classes = scene.coverage().keySet().stream().sorted().toList();
      proposals.put(
          scene.frame(), new Proposal(DETECTOR, new Sightings(boxes, classes, Map.of(), null, null)));
      findings.put(scene.frame().pixelHash(), new Findings(boxes, Map.of()));
    }
    workspace.frames().put(unboxed);
    workspace.proposals().put(proposals);
    workspace.findings().put(DETECTOR, findings);
  }
}
