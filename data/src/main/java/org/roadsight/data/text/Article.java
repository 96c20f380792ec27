package org.roadsight.data.text;

import java.util.regex.Pattern;

/** The indefinite article, for the names of classes. */
public final class Article {
  private static final Pattern VOWEL_SOUND =
      Pattern.compile("(?i)(?!eu|one\\b|u-|unic|unif|uti)[aeiou]");

  private Article() {}

  /** As in "a bus", "an overturned vehicle" and "a utility pole". */
  public static String before(String noun) {
    return (VOWEL_SOUND.matcher(noun).lookingAt() ? "an " : "a ") + noun;
  }
}
