package org.roadsight.jobs.stages;

import java.nio.file.Path;
import java.util.List;

/** All that another process needs to make a stage's worker: a record of plain values. */
public interface Stage<I, R> {
  /** Its files are shared with that process, but its database is not. */
  Path workspace();

  /** The files and folders outside the workspace that must be readable there, or some of them. */
  List<Path> inputs();

  Worker<I, R> open(int threads);
}
