package org.roadsight.data.writing;

import java.util.OptionalInt;

/**
 * What a text says of one class, of "day" or of "night".
 *
 * @param holds false if the text denies it
 * @param whole whether it is said of the whole picture: "no cars", but not "no cars on the verge"
 */
record Claim(String name, boolean holds, OptionalInt number, boolean whole) {
  Claim denied() {
    return new Claim(name, !holds, number, whole);
  }
}
