import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.jobs.Roadsight;
import org.roadsight.jobs.importing.ImportOptions;
import org.roadsight.jobs.importing.Redaction;

/** Arguments: generate WORKSPACE FOOTAGE, or ask WORKSPACE MODEL PICTURE... */
final class Library {
  static void main(String[] args) {
    var roadsight = Roadsight.in(Path.of(args[1]));
    if (args[0].equals("generate")) {
      var classes = Map.of("lorry_truck", "truck", "bike", "motorcycle");
      roadsight.importFootage(Path.of(args[2]), ImportOptions.of(Redaction.NONE).withMap(classes));
      IO.println(roadsight.generate().summary().questions());
    } else {
      List<Path> pictures = Stream.of(args).skip(3).map(Path::of).toList();
      IO.println(roadsight.ask(args[2], pictures, List.of("Is it night? Answer yes or no.")));
    }
  }
}
