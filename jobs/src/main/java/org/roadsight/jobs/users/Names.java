package org.roadsight.jobs.users;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.roadsight.core.RoadsightException;

/** What a person may be called. */
public final class Names {
  private static final Pattern NAME =
      Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} .'’@_-]{0,59}");

  private Names() {}

  public static boolean isValid(String name) {
    return NAME.matcher(name).matches();
  }

  public static String tidied(String typed) {
    return Normalizer.normalize(typed.strip(), Normalizer.Form.NFC);
  }

  public static String checked(String typed) {
    String name = tidied(typed);
    if (!isValid(name)) {
      throw new RoadsightException(
          "A name has up to 60 letters, digits, spaces and . ' @ _ -, and starts with a letter or digit.");
    }
    return name;
  }
}
