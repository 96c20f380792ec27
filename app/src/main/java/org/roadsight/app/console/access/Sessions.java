package org.roadsight.app.console.access;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import org.roadsight.jobs.users.Users;
import org.roadsight.jobs.users.Users.Account;

/** Who has signed in. A session ends with the server, and when its account changes or goes. */
final class Sessions {
  static final Duration LONGEST = Duration.ofDays(30);

  private static final Duration LONGEST_IDLE = Duration.ofHours(12);
  private static final int MOST = 10_000;
  private static final int KEY_BYTES = 32;

  private final Users users;
  private final SecureRandom random = new SecureRandom();
  private final Cache<String, Account> open =
      CacheBuilder.newBuilder()
          .expireAfterWrite(LONGEST)
          .expireAfterAccess(LONGEST_IDLE)
          .maximumSize(MOST)
          .build();

  Sessions(Users users) {
    this.users = users;
  }

  /** Returns the new session's key. */
  String begin(Account account) {
    byte[] bytes = new byte[KEY_BYTES];
    random.nextBytes(bytes);
    String key = HexFormat.of().formatHex(bytes);
    open.put(key, account);
    return key;
  }

  Optional<Account> find(String key) {
    return Optional.ofNullable(open.getIfPresent(key)).filter(it -> users.all().contains(it));
  }

  void end(String key) {
    open.invalidate(key);
  }
}
