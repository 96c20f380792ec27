package example;

import java.nio.file.Path;
import java.util.List;
import org.roadsight.jobs.Roadsight;

/** Arguments: MODEL PICTURE QUESTION */
final class Ask {
  static void main(String[] args) {
    var roadsight = Roadsight.in(Path.of("workspace"));
    for (var answer : roadsight.ask(args[0], List.of(Path.of(args[1])), List.of(args[2]))) {
      IO.println(answer.question() + " " + answer.reply().text());
    }
  }
}
