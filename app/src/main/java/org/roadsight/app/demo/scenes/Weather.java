package org.roadsight.app.demo.scenes;

import java.util.List;
import java.util.Set;

/** The weather of a frame. All but the first are classes of the taxonomy. */
public enum Weather {
  CLEAR,
  FOG,
  RAIN,
  SNOW,
  DUST;

  static Weather of(Set<Event> events, Dice dice) {
    return events.contains(Event.WEATHER) ? dice.pick(List.of(FOG, RAIN, SNOW, DUST)) : CLEAR;
  }
}
