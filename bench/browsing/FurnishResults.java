import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.roadsight.core.chat.Coordinates;
import org.roadsight.data.samples.Dataset;
import org.roadsight.data.samples.DatasetFrame;
import org.roadsight.data.scene.Side;
import org.roadsight.data.scoring.Answer;
import org.roadsight.data.scoring.Assessment;
import org.roadsight.data.scoring.Entrant;
import org.roadsight.data.scoring.Evaluation;
import org.roadsight.data.scoring.Exposure;
import org.roadsight.data.scoring.Gain;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Role;
import org.roadsight.data.scoring.Scoreboard;
import org.roadsight.data.scoring.TestQuestion;
import org.roadsight.data.workspace.DatasetStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.jobs.report.Report;
import org.roadsight.jobs.report.Results;
import com.google.common.collect.Streams;

/** Adds the report "large": three made-up models' answers to 540,000 of the test questions. */
final class FurnishResults {
  private static final int QUESTIONS = 540_000;

  private final RandomGenerator random = new SplittableRandom(0);

  void main(String[] arguments) {
    Workspace workspace = Workspace.open(Path.of(arguments[0]));
    DatasetStore datasets = workspace.datasets();
    Dataset dataset = datasets.get(Dataset.DEFAULT_NAME);
    List<DatasetFrame> frames = datasets.frames(dataset, Side.TEST);
    List<TestQuestion> questions =
        Streams.zip(frames.stream(), datasets.samples(dataset, frames), Map::entry)
            .flatMap(it -> it.getValue().stream().map(sample -> new TestQuestion(sample, it.getKey().camera(), it.getKey().source())))
            .filter(it -> it.sample().task().isScored())
            .limit(QUESTIONS)
            .toList();
    List<Entrant> entrants =
        List.of(
            entrant(questions, Scoreboard.BLIND, Role.BLIND, 0.1),
            entrant(questions, "base", Role.UNTUNED, 0.4),
            entrant(questions, "run", Role.TUNED, 0.8));
    var board = new Scoreboard(questions, entrants, workspace.taxonomy(), Marking.DEFAULT);
    List<Gain> gains = List.of(board.gain("run", "base"), board.gain("run", Scoreboard.BLIND));
    int answered = (int) questions.stream().map(it -> it.sample().frames()).distinct().count();
    var evaluation =
        new Evaluation(dataset.name(), dataset.hash(), Side.TEST, answered, frames.size(), board.terms(), questions, board.results(), gains, gains.subList(0, 1), List.of(), Map.of(), List.of());
    var assessment = new Assessment(Optional.of(evaluation), Optional.empty(), List.of());
    Path file = workspace.reports().resolve("large.html");
    Results.write(file, assessment);
    new Report(assessment, List.of(), List.of()).write(file, _ -> Optional.empty());
    System.out.printf("%,d answers of each of %d models%n", questions.size(), entrants.size());
  }

  private Entrant entrant(List<TestQuestion> questions, String name, Role role, double right) {
    Coordinates scale = Coordinates.PERCENT;
    return new Entrant(name, role, Exposure.UNKNOWN,
        questions.stream().map(it -> new Answer(random.nextDouble() < right ? it.sample().answer(scale) : "No.", false, scale)).toList());
  }
}
