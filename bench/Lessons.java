import java.nio.file.Path;
import java.util.Map;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.scene.Side;
import org.roadsight.data.workspace.Workspace;
import tools.jackson.databind.json.JsonMapper;

/** Prints what roadsight would train on in a workspace, a frame a line, so that peers get the same. */
void main(String[] args) {
  Workspace workspace = Workspace.open(Path.of(args[0]));
  Dataset dataset = workspace.datasets().get(Dataset.DEFAULT_NAME);
  for (var frame : workspace.datasets().frames(dataset, Side.TRAIN)) {
    var samples = workspace.datasets().samples(dataset, frame);
    IO.println(
        JsonMapper.shared()
            .writeValueAsString(
                Map.of(
                    "picture", workspace.frames().pictureFile(frame.pixels()).toString(),
                    "questions", samples.stream().map(s -> s.question(Coordinates.PERCENT)).toList(),
                    "answers", samples.stream().map(s -> s.answer(Coordinates.PERCENT)).toList())));
  }
}
