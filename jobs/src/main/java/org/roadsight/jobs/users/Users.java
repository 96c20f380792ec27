package org.roadsight.jobs.users;

import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;
import static java.util.Comparator.comparing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.roadsight.core.FolderLock;
import org.roadsight.core.RoadsightException;
import org.roadsight.core.files.RecordFile;

/**
 * The accounts in a workspace's folder, which need not be a workspace yet. Each call reads them
 * anew, so a change reaches a running server at once. Names are the same in any case.
 */
public final class Users {
  private static final int ROUNDS = 600_000;
  private static final int SHORTEST_PASSWORD = 12;

  private final Path folder;
  private final RecordFile<Account[]> file;
  private final int rounds;

  public record Account(String name, boolean administrator, PasswordHash password) {}

  public Users(Path workspace) {
    this(workspace, ROUNDS);
  }

  /** New passwords are hashed with so many rounds. */
  public Users(Path workspace, int rounds) {
    folder = workspace.resolve("users");
    file = new RecordFile<>(folder.resolve("users.json"), Account[].class);
    this.rounds = rounds;
  }

  /** By name. */
  public List<Account> all() {
    return file.read().map(List::of).orElse(List.of());
  }

  public Optional<Account> find(String name) {
    return all().stream().filter(it -> it.name().equalsIgnoreCase(Names.tidied(name))).findFirst();
  }

  public Account get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new RoadsightException(
                    "There is no user called %s. See \"roadsight users list\", and check -w."
                        .formatted(name)));
  }

  /** Takes as long for an unknown name as for a known one. */
  public Optional<Account> verify(String name, String password) {
    Optional<Account> account = find(name);
    if (account.isEmpty()) {
      var _ = PasswordHash.of(password, rounds);
    }
    return account.filter(it -> it.password().matches(password));
  }

  /** The name as it would be stored, if a new user may have it. */
  public String freeName(String typed) {
    String name = Names.checked(typed);
    if (find(name).isPresent()) {
      throw new RoadsightException(
          "There is already a user called %s. Choose another name, or remove that user first."
              .formatted(name));
    }
    return name;
  }

  public void add(String name, boolean administrator, String password) {
    PasswordHash hash = hash(password);
    change(all -> all.add(new Account(freeName(name), administrator, hash)));
  }

  public void remove(String name) {
    change(all -> all.remove(get(name)));
  }

  public void setPassword(String name, String password) {
    PasswordHash hash = hash(password);
    change(
        all -> {
          Account old = get(name);
          all.set(all.indexOf(old), new Account(old.name(), old.administrator(), hash));
        });
  }

  private PasswordHash hash(String password) {
    if (password.codePointCount(0, password.length()) < SHORTEST_PASSWORD) {
      throw new RoadsightException(
          "A password needs at least %d characters. A few words will do."
              .formatted(SHORTEST_PASSWORD));
    }
    return PasswordHash.of(password, rounds);
  }

  private void change(Consumer<List<Account>> edit) {
    try {
      Files.createDirectories(folder.toAbsolutePath().getParent());
      Files.createDirectories(
          folder, asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      try (var _ = FolderLock.take(folder)) {
        List<Account> all = new ArrayList<>(all());
        edit.accept(all);
        all.sort(comparing(Account::name, String.CASE_INSENSITIVE_ORDER));
        file.write(all.toArray(Account[]::new));
      }
    } catch (IOException e) {
      throw new UncheckedIOException("Could not write to " + folder + ": " + e.getMessage(), e);
    }
  }
}
