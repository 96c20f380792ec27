package org.roadsight.app.console.access;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.jobs.users.Names;
import org.roadsight.jobs.users.Users;
import org.roadsight.jobs.users.Users.Account;

/**
 * Checks passwords one at a time, so that they take one core at most, and stops after a few wrong
 * ones. The limit is lower for one address than for all, so one caller cannot lock a user out.
 */
final class Guesses {
  private static final int FROM_ONE_ADDRESS = 5;
  private static final int FROM_ALL = 50;
  private static final int MOST_WAITING = 8;
  private static final Duration PAUSE = Duration.ofMinutes(15);

  private record Key(String name, String address) {}

  private final Users users;
  private final Semaphore waiting = new Semaphore(MOST_WAITING);

  /** Each entry has cost a hash, which bounds their number. */
  private final Cache<Key, Integer> wrong;

  Guesses(Users users, Ticker clock) {
    this.users = users;
    wrong = CacheBuilder.newBuilder().expireAfterWrite(PAUSE).ticker(clock).build();
  }

  Optional<Account> check(String typed, String password, String address) {
    String name = Names.tidied(typed);
    if (!Names.isValid(name)) {
      return Optional.empty();
    }
    if (!waiting.tryAcquire()) {
      throw new Problem(HttpStatus.TOO_MANY_REQUESTS, "Many are signing in. Try again shortly.");
    }
    try {
      // An account's own spelling, since several can name it.
      String known = users.find(name).map(Account::name).orElse(name);
      return inTurn(known, password, address);
    } finally {
      waiting.release();
    }
  }

  private synchronized Optional<Account> inTurn(String name, String password, String address) {
    var here = new Key(name.toLowerCase(Locale.ROOT), address);
    var anywhere = new Key(here.name(), "");
    if (count(here) >= FROM_ONE_ADDRESS || count(anywhere) >= FROM_ALL) {
      throw new Problem(
          HttpStatus.TOO_MANY_REQUESTS,
          "Too many wrong passwords. Try again in %d minutes.".formatted(PAUSE.toMinutes()));
    }
    Optional<Account> account = users.verify(name, password);
    if (account.isPresent()) {
      wrong.invalidate(here);
    } else {
      wrong.put(here, count(here) + 1);
      wrong.put(anywhere, count(anywhere) + 1);
    }
    return account;
  }

  private int count(Key key) {
    return requireNonNullElse(wrong.getIfPresent(key), 0);
  }
}
