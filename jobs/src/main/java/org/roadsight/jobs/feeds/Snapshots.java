package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.time.Duration;
import java.util.Map;

/** An HTTP address that gives a picture. One that turns out to give video is read as a stream. */
final class Snapshots implements Source {
  private static final String PLAYLIST = "#EXTM3U";

  private final Address address;
  private final Web web;
  private final Source asStream;
  private Map<String, String> conditions = Map.of();

  Snapshots(Address address, Web web, Source asStream) {
    this.address = address;
    this.web = web;
    this.asStream = asStream;
  }

  @Override
  public void read(Outlet outlet) throws Outage, InterruptedException {
    switch (web.get(address, conditions)) {
      case Web.Unchanged _ -> outlet.unchanged();
      case Web.Body body when !isPlaylist(body.bytes()) -> {
        outlet.file(body.bytes(), Duration.ZERO);
        conditions = body.conditions();
      }
      case Web.Body _, Web.Stream _ -> asStream.read(outlet);
    }
  }

  private static boolean isPlaylist(byte[] body) {
    return new String(body, 0, Math.min(body.length, PLAYLIST.length()), US_ASCII).equals(PLAYLIST);
  }
}
