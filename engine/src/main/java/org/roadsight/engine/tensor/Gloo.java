package org.roadsight.engine.tensor;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.chrono.Milliseconds;
import org.bytedeco.pytorch.PrefixStore;
import org.bytedeco.pytorch.ProcessGroupGloo;
import org.bytedeco.pytorch.TCPStore;
import org.bytedeco.pytorch.TCPStoreOptions;
import org.bytedeco.pytorch.TensorVector;
import org.bytedeco.pytorch.Work;
import org.roadsight.core.RoadsightException;

/**
 * A process group on libtorch's Gloo. A process may rightly keep the others waiting for hours, as
 * when it checks a large dataset, so no timeout could tell a slow one from a lost one. A second
 * group beats a pulse for that.
 */
final class Gloo implements ProcessGroup {
  private static final Duration TO_MEET = Duration.ofMinutes(5);
  private static final Duration BETWEEN_BEATS = Duration.ofMillis(250);
  private static final Duration SILENCE = Duration.ofMinutes(1);
  private static final Duration FOR_EVER = Duration.ofDays(20);

  private final Rendezvous place;
  private final ProcessGroupGloo group;
  private final Thread pulse;
  private volatile boolean finishing;
  private volatile boolean lost;

  Gloo(Rendezvous place) {
    Torch.load();
    this.place = place;
    try {
      TCPStore store = store(place.hosting());
      // Meeting within the store's timeout comes first, as a group waits as long as its own allows.
      store.set("roadsight/here/" + place.rank(), "");
      for (int rank = 0; rank < place.size(); rank++) {
        store.get("roadsight/here/" + rank);
      }
      ProcessGroupGloo beats = connect("pulse", SILENCE);
      group = connect("work", FOR_EVER);
      pulse = Thread.ofPlatform().daemon().name("pulse").start(() -> beat(beats));
    } catch (IOException | RuntimeException e) {
      throw new RoadsightException(
          "The %d processes did not meet at %s:%d. Check that the port is free and open, and start them within %d minutes, each with its own RANK."
              .formatted(place.size(), place.host(), place.port(), TO_MEET.toMinutes()),
          e);
    }
  }

  @Override
  public int rank() {
    return place.rank();
  }

  @Override
  public int size() {
    return place.size();
  }

  @Override
  public double sum(double own) {
    return Scope.value(
        () -> {
          var value = org.bytedeco.pytorch.Tensor.create(own);
          await(() -> group.allreduce(new TensorVector(value)));
          return value.item_double();
        });
  }

  @Override
  public void addUp(Tensor own) {
    Scope.run(
        () -> {
          var onCpu = own.handle().cpu();
          await(() -> group.allreduce(new TensorVector(onCpu)));
          own.handle().copy_(onCpu);
        });
  }

  @Override
  public byte[] broadcast(byte[] ofFirst) {
    int length = (int) sum(rank() == 0 ? ofFirst.length : 0);
    byte[] bytes = rank() == 0 ? ofFirst : new byte[length];
    if (length > 0) {
      Scope.run(
          () -> {
            var tensor = org.bytedeco.pytorch.Tensor.create(bytes);
            await(() -> group.broadcast(new TensorVector(tensor)));
            new BytePointer(tensor.data_ptr()).get(bytes);
          });
    }
    return bytes;
  }

  @Override
  public void finish() {
    sum(0);
    finishing = true;
    Uninterruptibles.joinUninterruptibly(pulse);
  }

  /** Stops the pulse, by which the others learn of it. Gloo's destructor could block on them. */
  @Override
  public void close() {
    pulse.interrupt();
  }

  private TCPStore store(boolean hosting) {
    var options = new TCPStoreOptions().port((short) place.port()).isServer(hosting);
    return new TCPStore(place.host(), options.useLibUV(false).timeout(time(TO_MEET)));
  }

  private ProcessGroupGloo connect(String name, Duration timeout) throws IOException {
    // JavaCPP can hand a store over only once, so each group has its own.
    var store = new PrefixStore("roadsight/" + name, store(false));
    var options = ProcessGroupGloo.Options.create(time(timeout));
    options
        .devices()
        .push_back(
            place.networkInterface().isEmpty()
                ? ProcessGroupGloo.createDeviceForHostname(ownAddress())
                : ProcessGroupGloo.createDeviceForInterface(place.networkInterface()));
    return Stdout.divertedDuring(() -> new ProcessGroupGloo(store, rank(), size(), options));
  }

  /** Connecting a datagram socket only picks the route. Nothing is sent. */
  private String ownAddress() throws IOException {
    try (var socket = new DatagramSocket()) {
      socket.connect(InetAddress.getByName(place.host()), place.port());
      return socket.getLocalAddress().getHostAddress();
    }
  }

  /** Each beat counts those who are finishing, so that all stop on the same one. */
  private void beat(ProcessGroupGloo beats) {
    try {
      while (Scope.value(
              () -> {
                var count = org.bytedeco.pytorch.Tensor.create(finishing ? 1 : 0);
                beats.allreduce(new TensorVector(count))._wait();
                return count.item_int();
              })
          < size()) {
        Thread.sleep(BETWEEN_BEATS);
      }
    } catch (InterruptedException | RuntimeException _) {
      lost = true;
    }
  }

  private void await(Supplier<Work> start) {
    try {
      Work work = start.get();
      while (!work.isCompleted() && !lost) {
        LockSupport.parkNanos(MICROSECONDS.toNanos(200));
      }
      if (work.isCompleted()) {
        work._wait();
        return;
      }
    } catch (RuntimeException _) {
      // Gloo says only that a socket closed.
    }
    throw new RoadsightException(
        "Rank %d has lost another process, which failed, was stopped or cannot be reached. Start all %d again, and the run goes on from its last checkpoint."
            .formatted(rank(), size()));
  }

  private static Milliseconds time(Duration duration) {
    return new Milliseconds(duration.toMillis());
  }
}
