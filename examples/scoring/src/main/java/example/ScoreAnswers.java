package example;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.roadsight.data.predictions.BoxScales;
import org.roadsight.data.predictions.Format;
import org.roadsight.data.predictions.Predictions;
import org.roadsight.data.scene.Taxonomy;
import org.roadsight.data.scoring.Marking;
import org.roadsight.data.scoring.Rules;
import org.roadsight.data.scoring.Score;
import org.roadsight.data.scoring.Scoreboard;

/** Argument: a file of answers to MITS */
final class ScoreAnswers {
  static void main(String[] args) {
    IO.println(average(Path.of(args[0])));
  }

  static Score average(Path file) {
    var scales = BoxScales.parse(List.of(), Optional.empty());
    var read = Predictions.read(Format.MITS, List.of(file), Optional.empty(), scales, Rules.ROBUST);
    var board =
        new Scoreboard(read.questions(), read.entrants(), Taxonomy.standard(), Marking.DEFAULT);
    return board.results().getFirst().overall().average();
  }
}
