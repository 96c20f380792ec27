package org.roadsight.app.demo.scenes;

/** What a frame may show. Those that need the most room come first, and are placed first. */
enum Event {
  NIGHT,
  WEATHER,
  JAM,
  ACCIDENT,
  FIRE,
  TRAFFIC,
  ROADWORKS,
  SPILL,
  PEOPLE;

  boolean isHazard() {
    return this != NIGHT && this != TRAFFIC && this != PEOPLE;
  }
}
