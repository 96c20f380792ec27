package org.roadsight.data.checks;

import java.util.List;

/**
 * Whether the monitor looks for a hazard.
 *
 * @param causes the names of the classes that are looked for, any of which is enough
 * @param reason a sentence: what its threshold rests on, or why it is not watched
 */
public record Watch(String hazard, List<String> causes, boolean watched, String reason) {
  public Watch {
    causes = List.copyOf(causes);
  }
}
