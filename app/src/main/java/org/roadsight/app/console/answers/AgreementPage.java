package org.roadsight.app.console.answers;

import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.data.judging.AuditFindings.Share;
import org.roadsight.data.workspace.StandingStore;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.data.writing.Panel;
import org.roadsight.data.writing.State;

/** All that agreement.html shows. */
record AgreementPage(List<Total> totals, List<Reviewer> reviewers, List<Pair> pairs) {
  record Total(String state, String items) {}

  record Reviewer(String name, String accepted, String amended, String rejected, String latest) {}

  record Pair(String one, String other, String both, String agreed, String share) {}

  static AgreementPage of(Workspace workspace) {
    Map<State, Long> counts =
        workspace.standings().counts().stream()
            .collect(toMap(StandingStore.Count::state, StandingStore.Count::items, Long::sum));
    Panel panel = workspace.standings().panel();
    return new AgreementPage(
        Stream.of(State.UNREVIEWED, State.DISPUTED, State.ACCEPTED, State.REJECTED)
            .map(it -> new Total(it.key(), Phrases.number(counts.getOrDefault(it, 0L))))
            .toList(),
        Lists.transform(
            panel.reviewers(),
            it ->
                new Reviewer(
                    it.name(),
                    Phrases.number(it.accepted()),
                    Phrases.number(it.amended()),
                    Phrases.number(it.rejected()),
                    Phrases.moment(it.latest()))),
        Lists.transform(
            panel.pairs(),
            it ->
                new Pair(
                    it.one(),
                    it.other(),
                    Phrases.number(it.both()),
                    Phrases.number(it.agreed()),
                    Share.of(it.agreed(), it.both()).percent())));
  }
}
