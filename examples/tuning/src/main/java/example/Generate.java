package example;

import java.nio.file.Path;
import org.roadsight.jobs.Roadsight;

/** Arguments: WORKSPACE LABELLED_FOOTAGE */
final class Generate {
  static void main(String[] args) {
    var roadsight = Roadsight.in(Path.of(args[0]));
    roadsight.importFootage(Path.of(args[1]));
    IO.println(roadsight.generate().summary().questions() + " questions");
  }
}
