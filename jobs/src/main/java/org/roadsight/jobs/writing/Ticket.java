package org.roadsight.jobs.writing;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roadsight.core.files.Sha256;
import org.roadsight.data.writing.Item;
import org.roadsight.data.writing.Prose;

/**
 * Leads a row of a review sheet back to its item, and tells what the reviewer was shown. It begins
 * with a letter, so no spreadsheet takes it for a number or a date.
 *
 * @param seal differs for the item that has the same ID in another workspace
 * @param answer a hash of the answer that went out
 */
record Ticket(long item, int version, String seal, String answer) {
  private static final Pattern FORM = Pattern.compile("w(\\d{1,18})-(\\d{1,9})-(\\w{6})(\\w{6})");

  static Ticket of(Item item, String answer) {
    return new Ticket(item.id(), item.version(), seal(item), hash(Prose.tidy(answer)));
  }

  static Optional<Ticket> read(String text) {
    Matcher it = FORM.matcher(text.toLowerCase(Locale.ROOT));
    return it.matches()
        ? Optional.of(
            new Ticket(
                Long.parseLong(it.group(1)),
                Integer.parseInt(it.group(2)),
                it.group(3),
                it.group(4)))
        : Optional.empty();
  }

  static boolean isIn(String text) {
    return FORM.matcher(text).find();
  }

  boolean isFor(Item candidate) {
    return seal.equals(seal(candidate));
  }

  boolean wentOutWith(String text) {
    return answer.equals(hash(Prose.tidy(text)));
  }

  @Override
  public String toString() {
    return "w" + item + "-" + version + "-" + seal + answer;
  }

  private static String seal(Item item) {
    return hash(List.of(item.subject().topic(), item.gist()));
  }

  private static String hash(Object value) {
    return Sha256.ofValue(value).substring(0, 6);
  }
}
