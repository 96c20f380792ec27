package org.roadsight.data.scoring;

import java.util.OptionalInt;

/**
 * A place in a reply that names a class or an option.
 *
 * @param denied whether the reply says that it is not there: "no bus", "buses are not visible"
 * @param numberAt the index of the word that counts it, as in "two red cars" and "cars: 2"
 */
public record Mention(String name, boolean denied, OptionalInt numberAt) {}
