package org.roadsight.data.formats;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import java.util.List;
import java.util.Locale;

/** What the user should know about a set: each finding with its count and its first cases. */
final class Remarks {
  private static final int MOST_CASES = 5;

  private final Multiset<String> counts = LinkedHashMultiset.create();
  private final SetMultimap<String, String> cases = LinkedHashMultimap.create();

  void add(String finding, Object where) {
    counts.add(finding);
    if (cases.get(finding).size() < MOST_CASES) {
      cases.put(finding, where.toString());
    }
  }

  List<String> sentences() {
    return counts.elementSet().stream().map(this::sentence).toList();
  }

  private String sentence(String finding) {
    int count = counts.count(finding);
    return String.format(
        Locale.ROOT,
        "%s: %,d%s\n  %s",
        finding,
        count,
        count > cases.get(finding).size() ? ", such as" : "",
        String.join("\n  ", cases.get(finding)));
  }
}
