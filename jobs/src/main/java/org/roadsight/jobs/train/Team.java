package org.roadsight.jobs.train;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.roadsight.core.RoadsightException;
import org.roadsight.engine.checkpoint.AdapterFolder;
import org.roadsight.engine.checkpoint.Checkpoint;
import org.roadsight.engine.tensor.ProcessGroup;
import org.roadsight.engine.tensor.Rendezvous;
import org.roadsight.jobs.models.TrainingRun;
import org.roadsight.jobs.models.TrainingRun.Order;
import tools.jackson.databind.json.JsonMapper;

/**
 * The processes that share each step of a run. The first leads: it alone plans, validates and
 * writes the run, and it sends the others what each stage starts from. So they need no disk in
 * common, only the same datasets.
 */
public final class Team implements AutoCloseable {
  public static final Team ALONE = new Team(ProcessGroup.ALONE);

  private static final byte[] NOTHING = {};

  private record Call(TrainingRun run, int stage) {}

  private final ProcessGroup group;

  private Team(ProcessGroup group) {
    this.group = group;
  }

  /** Waits for the others that RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT speak of, if any. */
  public static Team join(Map<String, String> environment) {
    ProcessGroup group = Rendezvous.join(environment);
    return group.size() == 1 ? ALONE : new Team(group);
  }

  public boolean leads() {
    return group.rank() == 0;
  }

  @Override
  public void close() {
    group.close();
  }

  ProcessGroup group() {
    return group;
  }

  /** For all, before any work: fails everywhere unless all were asked for the same runs. */
  void agree(List<Order> orders, Checkpoint model) {
    if (group.size() == 1) {
      return;
    }
    String checksum = model.checksum();
    List<Order> own = orders.stream().map(it -> it.ofModel(checksum)).toList();
    byte[] message = group.broadcast(JsonMapper.shared().writeValueAsBytes(own));
    List<Order> leaders = List.of(JsonMapper.shared().readValue(message, Order[].class));
    if (group.sum(own.equals(leaders) ? 0 : 1) > 0) {
      group.finish();
      throw new RoadsightException(
          (own.equals(leaders)
                  ? "Another rank was asked for another run than rank 0, and says how it differs."
                  : "Rank %d has another %s than rank 0."
                      .formatted(group.rank(), difference(own, leaders)))
              + " Give all the same command, and copies of one model and workspace.");
    }
  }

  /** For the leader. */
  void call(StageWork.Start start) {
    if (group.size() > 1) {
      group.broadcast(JsonMapper.shared().writeValueAsBytes(new Call(start.run(), start.stage())));
      files(start).forEach(this::send);
    }
  }

  /** For the leader, once there is no further stage. */
  void dismiss() {
    group.broadcast(NOTHING);
    group.finish();
  }

  /** For the others: the next stage, with its files in this folder, or none if all is done. */
  Optional<StageWork.Start> await(Path folder) {
    byte[] message = group.broadcast(NOTHING);
    if (message.length == 0) {
      group.finish();
      return Optional.empty();
    }
    Call call = JsonMapper.shared().readValue(message, Call.class);
    var start =
        new StageWork.Start(
            call.run(),
            call.stage(),
            call.stage() == 0 ? null : new AdapterFolder(folder),
            folder.resolve("checkpoint"));
    files(start).forEach(this::receive);
    return Optional.of(start);
  }

  private static String difference(List<Order> own, List<Order> others) {
    return own.getFirst().equals(others.getFirst())
        ? "recipe"
        : own.getFirst().difference(others.getFirst());
  }

  private static List<Path> files(StageWork.Start start) {
    AdapterFolder earlier = start.earlier();
    return earlier == null
        ? List.of(start.checkpoint())
        : List.of(start.checkpoint(), earlier.configFile(), earlier.weightsFile());
  }

  private void send(Path file) {
    try {
      group.broadcast(Files.exists(file) ? Files.readAllBytes(file) : NOTHING);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file, e);
    }
  }

  private void receive(Path file) {
    try {
      byte[] bytes = group.broadcast(NOTHING);
      Files.deleteIfExists(file);
      if (bytes.length > 0) {
        Files.write(file, bytes);
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write " + file, e);
    }
  }
}
