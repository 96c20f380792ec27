import org.roadsight.app.cli.Main;
import org.roadsight.app.demo.DrawnFootage;
import org.roadsight.core.progress.Progress;
import org.roadsight.jobs.importing.ImportJob;
import org.roadsight.jobs.models.Models;

/** The default recipe's small steps, and answers no longer than the longest that is right. */
static final String SMALL =
    "--epochs 1 --set batch=1 --set batch_unit=frames --set learning_rate=0.0004"
        + " --set weighting=early --max-tokens 64";

Path workspace;

/** Runs both papers' ablations at small scale, as bench/README.md describes. */
void main(String[] args) {
  String which = args.length > 2 ? args[2] : "both";
  if (args.length < 2 || !List.of("both", "replay", "captions").contains(which)) {
    System.err.println("Usage: bench/ablations DATA WORK [both|replay|captions [MODEL]]");
    System.exit(2);
  }
  String model = args.length > 3 ? args[3] : Models.DEFAULT;

  if (!which.equals("captions")) {
    begin(args, "replay");
    Path drawn = workspace.resolve("drawn");
    DrawnFootage.write(drawn, 0, Progress.SILENT);
    new ImportJob(workspace, Progress.SILENT).run(List.of(drawn), DrawnFootage.importOptions());
    roadsight("generate --dataset drawn --source drawn");
    roadsight("generate --dataset lta --source lta-2021-boxes");
    roadsight(
        "train replay-ablation --dataset lta --use driving=drawn --frames 28 --test-frames 10 "
            + SMALL,
        "--model",
        model);
  }
  if (!which.equals("replay")) {
    begin(args, "captions");
    roadsight("generate --sample 36 --writer", model);
    roadsight("generate");
    roadsight(
        "train caption-ablation --frames 36 --test-frames 25 " + SMALL,
        "--model",
        model);
  }
}

/** Each has its own workspace, or the written captions would change the other's dataset. */
void begin(String[] args, String name) {
  workspace = Path.of(args[1], name);
  roadsight(
      "import --map lorry_truck=truck --map bike=motorcycle --redact none",
      Path.of(args[0], "lta-2021-boxes").toString());
}

/** The paths are passed as they are, and the words are split at their spaces. */
void roadsight(String words, String... paths) {
  String[] args =
      Stream.of(words.split(" "), paths, new String[] {"-w", workspace.toString()})
          .flatMap(Arrays::stream)
          .toArray(String[]::new);
  IO.println("\n$ roadsight " + String.join(" ", args));
  int status = Main.run(args, new PrintWriter(System.out, true), new PrintWriter(System.err, true));
  if (status != 0) {
    System.exit(status);
  }
}
