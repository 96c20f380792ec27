package org.roadsight.data.workspace;

import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.HandleCallbackDecorator;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.roadsight.core.RoadsightException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/**
 * Connects to a workspace's database. A full disk, a damaged file and a lock that stays are told in
 * the user's words, whichever statement meets them.
 */
final class Database implements HandleCallbackDecorator {
  private static final int BUSY_MILLISECONDS = 60_000;
  private static final int PRIMARY_CODE = 0xff;

  private final Path file;

  private Database(Path file) {
    this.file = file;
  }

  static Jdbi connect(Path file) {
    var config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(BUSY_MILLISECONDS);
    // A transaction that reads before it writes fails at once, without waiting, unless it locks
    // first.
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    var source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    var database = new Database(file);
    return Jdbi.create(() -> database.open(source)).setHandleCallbackDecorator(database);
  }

  @Override
  public <R, X extends Exception> HandleCallback<R, X> decorate(HandleCallback<R, X> work) {
    return handle -> {
      try {
        return work.withHandle(handle);
      } catch (JdbiException e) {
        throw explain(e).orElse(e);
      }
    };
  }

  private Connection open(SQLiteDataSource source) throws SQLException {
    try {
      return source.getConnection();
    } catch (SQLException e) {
      throw explain(e).orElseThrow(() -> e);
    }
  }

  /** Empty if the cause is not in the file or on the disk. */
  private Optional<RuntimeException> explain(Exception failure) {
    if (!(Throwables.getRootCause(failure) instanceof SQLiteException cause)) {
      return Optional.empty();
    }
    SQLiteErrorCode code = cause.getResultCode();
    // Even reading needs room on the disk, for the index of the write-ahead log.
    SQLiteErrorCode kind =
        code == SQLiteErrorCode.SQLITE_IOERR_SHMSIZE
            ? SQLiteErrorCode.SQLITE_FULL
            : SQLiteErrorCode.getErrorCode(code.code & PRIMARY_CODE);
    return Optional.ofNullable(
        switch (kind) {
          case SQLITE_FULL -> unwritten("the disk is full", failure);
          case SQLITE_IOERR -> unwritten("the disk is full or failing", failure);
          case SQLITE_BUSY -> unwritten("another program keeps it locked", failure);
          case SQLITE_CORRUPT, SQLITE_NOTADB ->
              new RoadsightException(
                  file + " is damaged. Restore it, or choose another workspace with -w.", failure);
          default -> null;
        });
  }

  private UncheckedIOException unwritten(String reason, Exception failure) {
    return new UncheckedIOException(
        "Could not write " + file + ": " + reason, new IOException(failure));
  }
}
