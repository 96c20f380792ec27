package org.roadsight.core;

import java.util.Set;

/** What libtorch, OpenCV and FFmpeg all need of the process. */
public final class Natives {
  /** Where they run, in words. */
  public static final String PLATFORMS = "Linux x86-64 with glibc 2.35 or newer, or macOS arm64";

  private static final Set<String> SUPPORTED = Set.of("Linux amd64", "Mac OS X aarch64");

  private Natives() {}

  /** The system and the processor, as Java names them. */
  public static String platform() {
    return System.getProperty("os.name") + " " + System.getProperty("os.arch");
  }

  /** Fails on a platform for which there are none. */
  public static void checkPlatform() {
    if (!SUPPORTED.contains(platform())) {
      throw new RoadsightException(
          "roadsight has no native libraries for %s. It runs on %s."
              .formatted(platform(), PLATFORMS));
    }
  }

  /**
   * Lifts JavaCPP's cap on native memory, which is a multiple of the Java heap and is checked on
   * every call. It is read once, when the first of the libraries loads.
   */
  public static void prepare() {
    System.setProperty("org.bytedeco.javacpp.maxPhysicalBytes", "0");
    System.setProperty("org.bytedeco.javacpp.maxBytes", "0");
  }
}
