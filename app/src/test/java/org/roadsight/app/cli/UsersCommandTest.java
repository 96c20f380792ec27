package org.roadsight.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roadsight.jobs.users.Users;

class UsersCommandTest {
  private static final String PASSWORD = "correct horse battery";

  @TempDir Path folder;

  @Test
  void userIsAddedWithAPipedPasswordAndRemoved() throws IOException {
    Outcome added =
        typing(PASSWORD + "\r\n", "users", "add", "chief", "--admin", "-w", folder, "--json");

    assertThat(added.out()).contains("{\"users\":[{\"name\":\"chief\",\"administrator\":true}]}");
    assertThat(new Users(folder).verify("chief", PASSWORD)).isPresent();
    assertThat(folder.resolve("users/users.json")).content().doesNotContain("horse");
    assertThat(Files.getPosixFilePermissions(folder.resolve("users")))
        .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    assertThat(Outcome.of("users", "add", "Chief", "-w", folder).err()).contains("already a user");
    assertThat(Outcome.of("users", "remove", "chief", "-w", folder).out()).contains("no users");
  }

  @Test
  void mistakesChangeNothing() {
    assertThat(typing("short\n", "users", "add", "a", "-w", folder).err()).contains("at least 12");
    assertThat(Outcome.of("users", "password", "a", "-w", folder).err()).contains("no user called");
    assertThat(Outcome.of("users", "add", "-w", folder).status()).isEqualTo(2);
    assertThat(folder).isEmptyDirectory();
  }

  private static Outcome typing(String input, Object... args) {
    InputStream usual = System.in;
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    try {
      return Outcome.of(args);
    } finally {
      System.setIn(usual);
    }
  }
}
