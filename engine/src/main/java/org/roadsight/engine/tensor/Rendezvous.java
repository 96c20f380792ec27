package org.roadsight.engine.tensor;

import com.google.common.primitives.Ints;
import java.util.Map;
import org.roadsight.core.RoadsightException;

/**
 * Where the processes of a group meet.
 *
 * @param hosting whether this one listens there for the others
 * @param networkInterface over which they then talk; empty for the one that leads to the host
 */
public record Rendezvous(
    int rank, int size, String host, int port, boolean hosting, String networkInterface) {
  private static final int MOST_PROCESSES = 1024;

  /** Joins the group that the variables of torch.distributed describe, if they do. */
  public static ProcessGroup join(Map<String, String> environment) {
    if (environment.getOrDefault("WORLD_SIZE", "1").strip().equals("1")) {
      return ProcessGroup.ALONE;
    }
    int size = number(environment, "WORLD_SIZE", 1, MOST_PROCESSES);
    int rank = number(environment, "RANK", 0, size - 1);
    boolean torchrunHosts = "True".equals(environment.get("TORCHELASTIC_USE_AGENT_STORE"));
    return new Gloo(
        new Rendezvous(
            rank,
            size,
            text(environment, "MASTER_ADDR"),
            number(environment, "MASTER_PORT", 1, 65_535),
            rank == 0 && !torchrunHosts,
            environment.getOrDefault("GLOO_SOCKET_IFNAME", "")));
  }

  private static String text(Map<String, String> environment, String name) {
    String value = environment.getOrDefault(name, "").strip();
    if (value.isEmpty()) {
      throw new RoadsightException(
          "WORLD_SIZE is set, but %s is not. Set RANK, MASTER_ADDR and MASTER_PORT too, or unset WORLD_SIZE to train alone."
              .formatted(name));
    }
    return value;
  }

  private static int number(Map<String, String> environment, String name, int least, int most) {
    Integer value = Ints.tryParse(text(environment, name));
    if (value == null || value < least || value > most) {
      throw new RoadsightException(
          "%s is \"%s\". Set it to a number from %d to %d."
              .formatted(name, environment.get(name), least, most));
    }
    return value;
  }
}
