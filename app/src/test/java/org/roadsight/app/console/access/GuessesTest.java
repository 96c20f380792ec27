package org.roadsight.app.console.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Ticker;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roadsight.jobs.users.Users;

class GuessesTest {
  private static final String PASSWORD = "correct horse battery";

  private Duration now = Duration.ZERO;
  private Guesses guesses;

  @BeforeEach
  void addUser(@TempDir Path folder) {
    var users = new Users(folder, 1);
    users.add("known", false, PASSWORD);
    var clock =
        new Ticker() {
          @Override
          public long read() {
            return now.toNanos();
          }
        };
    guesses = new Guesses(users, clock);
  }

  @ParameterizedTest
  @ValueSource(strings = {"known", "unknown"})
  void fiveWrongPasswordsPauseThatAddressForAnyName(String name) {
    for (int i = 0; i < 5; i++) {
      assertThat(guesses.check(name + " ".repeat(i), "wrong", "here")).isEmpty();
    }

    assertThatThrownBy(() -> guesses.check(name, PASSWORD, "here")).hasMessageContaining("15 min");
    assertThat(guesses.check("known", PASSWORD, "there")).isPresent();
    now = Duration.ofMinutes(16);
    assertThat(guesses.check("KNOWN", PASSWORD, "here")).isPresent();
  }

  @Test
  void manyAddressesTogetherHaveALimitToo() {
    for (int i = 0; i < 50; i++) {
      assertThat(guesses.check("known", "wrong", "address " + i)).isEmpty();
    }

    assertThatThrownBy(() -> guesses.check("known", PASSWORD, "new")).hasMessageContaining("wrong");
  }
}
