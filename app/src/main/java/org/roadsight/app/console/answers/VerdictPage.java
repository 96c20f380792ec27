package org.roadsight.app.console.answers;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Phrases;
import org.roadsight.data.judging.Audit;
import org.roadsight.data.judging.Ruling;
import org.roadsight.jobs.judging.Auditor;

/**
 * One verdict before one auditor. Like a sheet, it shows neither the model nor anyone else's view.
 *
 * @param audit the audit's address
 * @param given the auditor's opinion on it, if there is one
 * @param last the auditor's latest opinion on any, which can be taken back
 */
record VerdictPage(
    String audit,
    int number,
    int sampled,
    int audited,
    long version,
    Ruling ruling,
    @Nullable Given given,
    @Nullable Given last) {
  record Given(Audit.Opinion opinion, long version, String time) {}

  int following() {
    return number % sampled + 1;
  }

  static VerdictPage of(String address, Auditor auditor, int verdict) {
    Audit audit = auditor.audit();
    long version = audit.version(auditor.name(), verdict);
    List<Audit.Standing> own = audit.standingOf(auditor.name());
    Function<Audit.Standing, Given> given =
        it ->
            new Given(
                it.opinion(),
                audit.version(auditor.name(), it.opinion().verdict()),
                Phrases.moment(it.time()));
    return new VerdictPage(
        address,
        verdict,
        audit.sample().size(),
        own.size(),
        version,
        audit.sample().get(verdict - 1),
        own.stream()
            .filter(it -> it.opinion().verdict() == verdict)
            .findFirst()
            .map(given)
            .orElse(null),
        own.isEmpty() ? null : given.apply(own.getLast()));
  }
}
