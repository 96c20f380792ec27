package org.roadsight.jobs.feeds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.io.Resources;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.roadsight.vision.decoding.UnreadablePictureException;
import org.roadsight.vision.video.StreamReader;

/** The server's certificate is for localhost, and signed by itself. */
class StreamTlsTest {
  private static final String TRUST_STORE = "javax.net.ssl.trustStore";
  private static final String PASSWORD = "for-tests";

  private final AtomicBoolean asked = new AtomicBoolean();

  @AfterEach
  void trustAsBefore() {
    System.clearProperty(TRUST_STORE);
    System.clearProperty(TRUST_STORE + "Password");
  }

  @ParameterizedTest
  @CsvSource({
    "rtsps, false", "https, false", "playlist, false",
    "rtsps, true", "https, true", "playlist, true"
  })
  void requestGoesOnlyToAServerThatJavaTrusts(String kind, boolean trusted) throws Exception {
    Path keys = Path.of(Resources.getResource(StreamTlsTest.class, "localhost.p12").toURI());
    try (var web = new CameraServer();
        ServerSocket secure = listen(keys)) {
      if (trusted) {
        System.setProperty(TRUST_STORE, keys.toString());
        System.setProperty(TRUST_STORE + "Password", PASSWORD);
      }
      Thread.ofPlatform().daemon().start(() -> hangUpOnRequests(secure));
      String rest = "://admin:hunter2@localhost:" + secure.getLocalPort() + "/road.ts";
      byte[] playlist =
          "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nhttps%s\n#EXT-X-ENDLIST\n"
              .formatted(rest)
              .getBytes(UTF_8);
      String address =
          kind.equals("playlist")
              ? web.on("/live.m3u8", it -> CameraServer.send(it, playlist))
              : kind + rest;

      assertThatThrownBy(() -> StreamReader.open(address, Duration.ofSeconds(20)).close())
          .isInstanceOf(UnreadablePictureException.class)
          .hasMessageContaining(trusted || kind.equals("playlist") ? "stream" : "certificate");
      assertThat(asked.get()).isEqualTo(trusted);
    }
  }

  private static ServerSocket listen(Path keys) throws IOException, GeneralSecurityException {
    var own = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    own.init(KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray()), PASSWORD.toCharArray());
    var context = SSLContext.getInstance("TLS");
    context.init(own.getKeyManagers(), null, null);
    return context
        .getServerSocketFactory()
        .createServerSocket(0, 10, InetAddress.getLoopbackAddress());
  }

  private void hangUpOnRequests(ServerSocket server) {
    while (!server.isClosed()) {
      try (Socket client = server.accept()) {
        if (client.getInputStream().read() >= 0) {
          asked.set(true);
        }
      } catch (IOException _) {
        // The client has refused the certificate, or the test is over.
      }
    }
  }
}
