package org.roadsight.jobs.importing;

/**
 * Which camera a name in a source turned out to be.
 *
 * @param files its pictures and videos in this source
 */
public record CameraMatch(String name, String camera, Evidence evidence, int files) {
  public enum Evidence {
    /** It is like no camera known before. */
    NEW,
    NAME,
    VIEW
  }
}
