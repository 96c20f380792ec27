package org.roadsight.jobs.train;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import org.roadsight.core.progress.Progress;

/** Remembers what a job reported, and can stop it as Ctrl-C would. */
public final class Journal implements Progress {
  public final List<String> notes = new ArrayList<>();
  public final Multiset<String> done = HashMultiset.create();
  private final int lastStep;
  private final Runnable stop;

  public Journal() {
    this(Integer.MAX_VALUE);
  }

  /** Interrupts the job once it has taken so many training steps. */
  public Journal(int lastStep) {
    this(lastStep, () -> Thread.currentThread().interrupt());
  }

  Journal(int lastStep, Runnable stop) {
    this.lastStep = lastStep;
    this.stop = stop;
  }

  @Override
  public void note(String sentence) {
    notes.add(sentence);
  }

  @Override
  public Meter start(String work, long total) {
    return units -> {
      done.add(work, (int) units);
      if (work.equals("Training") && units > 0 && done.count(work) == lastStep) {
        stop.run();
      }
    };
  }
}
