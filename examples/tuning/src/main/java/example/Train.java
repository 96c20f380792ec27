package example;

import java.nio.file.Path;
import org.roadsight.jobs.Roadsight;
import org.roadsight.jobs.train.TrainOptions;

/** Arguments: WORKSPACE MODEL */
final class Train {
  static void main(String[] args) {
    var roadsight = Roadsight.in(Path.of(args[0]));
    var dataset = roadsight.generate();
    var run = roadsight.train(args[1], dataset, TrainOptions.within(20));
    IO.println("Report: " + roadsight.evaluate(run.name(), dataset).report());
  }
}
