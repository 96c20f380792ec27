package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A camera on loopback that asks for a sign-in and sends H.264 over RTSP (RFC 2326 and 6184). After
 * its last frame it stays connected and silent.
 */
final class RtspServer implements AutoCloseable {
  private static final String DESCRIPTION =
      "v=0\r\ns=Road\r\nt=0 0\r\nm=video 0 RTP/AVP 96\r\na=rtpmap:96 H264/90000\r\na=control:video\r\n";

  final AtomicInteger open = new AtomicInteger();
  final AtomicInteger played = new AtomicInteger();

  private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
  private final List<String> units;
  private final String signIn;
  private final int frames;

  /** Sends so many frames of this transport stream, over and over, at 25 a second. */
  RtspServer(byte[] transportStream, String signIn, int frames) throws IOException {
    this.units = units(transportStream);
    this.signIn = Base64.getEncoder().encodeToString(signIn.getBytes(UTF_8));
    this.frames = frames;
    Thread.startVirtualThread(this::accept);
  }

  String address() {
    return "rtsp://127.0.0.1:" + server.getLocalPort() + "/road";
  }

  @Override
  public void close() throws IOException {
    server.close();
  }

  /** FFmpeg puts video in the packets numbered 256, with a header before each frame. */
  private static List<String> units(byte[] stream) {
    var video = new StringBuilder();
    for (int at = 0; at < stream.length; at += 188) {
      if ((stream[at + 1] & 0x1F) == 1 && stream[at + 2] == 0) {
        int from = at + 4 + ((stream[at + 3] & 0x20) == 0 ? 0 : 1 + (stream[at + 4] & 0xFF));
        from += (stream[at + 1] & 0x40) == 0 ? 0 : 9 + stream[from + 8];
        video.append(new String(stream, from, at + 188 - from, ISO_8859_1));
      }
    }
    return Splitter.onPattern("\\x00{2,3}\\x01").omitEmptyStrings().splitToList(video);
  }

  private void accept() {
    try {
      while (true) {
        Socket socket = server.accept();
        Thread.startVirtualThread(() -> serve(socket));
      }
    } catch (IOException _) {
      // Closed.
    }
  }

  private void serve(Socket socket) {
    open.incrementAndGet();
    try (socket) {
      var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), ISO_8859_1));
      var out = new DataOutputStream(socket.getOutputStream());
      for (String request = read(in); !request.isEmpty(); request = read(in)) {
        out.write(reply(request).getBytes(ISO_8859_1));
        if (request.startsWith("PLAY")) {
          played.incrementAndGet();
          play(out);
        }
      }
    } catch (IOException | InterruptedException _) {
      // The client has gone.
    } finally {
      open.decrementAndGet();
    }
  }

  private static String read(BufferedReader in) {
    return String.join(" ", in.lines().takeWhile(line -> !line.isEmpty()).toList());
  }

  private String reply(String request) {
    String number = "CSeq: " + request.replaceAll(".*CSeq: (\\d+).*", "$1") + "\r\n";
    if (!request.contains(signIn)) {
      return "RTSP/1.0 401 Unauthorized\r\n"
          + number
          + "WWW-Authenticate: Basic realm=\"x\"\r\n\r\n";
    }
    return "RTSP/1.0 200 OK\r\n"
        + number
        + switch (request.substring(0, request.indexOf(' '))) {
          case "DESCRIBE" -> "Content-Length: " + DESCRIPTION.length() + "\r\n\r\n" + DESCRIPTION;
          case "SETUP" -> "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n";
          default -> "\r\n";
        };
  }

  private void play(DataOutputStream out) throws IOException, InterruptedException {
    for (int packet = 0, frame = 0; frame < frames; packet++) {
      String unit = units.get(packet % units.size());
      boolean slice = (unit.charAt(0) & 0x1F) <= 5;
      out.writeInt('$' << 24 | (12 + unit.length()));
      out.writeShort(0x8000 | (slice ? 0x80 : 0) | 96);
      out.writeShort(packet);
      out.writeInt(frame * 3600);
      out.writeInt(1);
      out.write(unit.getBytes(ISO_8859_1));
      if (slice) {
        frame++;
        Thread.sleep(40);
      }
    }
  }
}
