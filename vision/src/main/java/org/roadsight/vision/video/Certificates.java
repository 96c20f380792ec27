package org.roadsight.vision.video;

import static org.bytedeco.ffmpeg.global.avutil.av_dict_set;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Base64;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;
import org.bytedeco.ffmpeg.avformat.AVFormatContext;
import org.bytedeco.ffmpeg.avformat.AVFormatContext.Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer;
import org.bytedeco.ffmpeg.avutil.AVDictionary;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.PointerPointer;
import org.jspecify.annotations.Nullable;

/** Has FFmpeg check certificates against Java's trust store. By itself it accepts any. */
final class Certificates {
  /** A playlist hands no TLS option on to its segments, so each opening is given them anew. */
  private static final class Opening
      extends Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer {
    private final Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer usual;

    Opening(Io_open_AVFormatContext_PointerPointer_BytePointer_int_PointerPointer usual) {
      this.usual = usual;
    }

    @Override
    @SuppressWarnings("rawtypes") // as JavaCPP declares it
    public int call(
        AVFormatContext format,
        PointerPointer bytes,
        BytePointer url,
        int flags,
        @Nullable PointerPointer options) {
      if (options == null) {
        return -1;
      }
      PointerPointer<?> slot = options;
      var checked = new AVDictionary(slot.get(0));
      addTo(checked);
      slot.put(0, checked);
      return usual.call(format, bytes, url, flags, options);
    }
  }

  /** One for all streams, since JavaCPP has room for only ten callbacks of a kind. */
  private static @Nullable Opening opening;

  private static String trusted = "";
  private static volatile @Nullable Path file;

  private Certificates() {}

  /** For a new context, and the options that it will be opened with. */
  static synchronized void require(AVFormatContext format, AVDictionary options) {
    export();
    addTo(options);
    if (opening == null) {
      opening = new Opening(format.io_open());
    }
    format.io_open(opening);
  }

  private static void addTo(AVDictionary options) {
    av_dict_set(options, "tls_verify", "1", 0);
    Path authorities = file;
    if (authorities != null) {
      av_dict_set(options, "ca_file", authorities.toString(), 0);
    }
  }

  /** A server that runs for weeks can lose its temporary files. */
  private static void export() {
    try {
      String wanted = pem();
      Path earlier = file;
      if (earlier == null || !wanted.equals(trusted) || !Files.exists(earlier)) {
        Path written = Files.createTempFile("roadsight-trusted-", ".pem");
        written.toFile().deleteOnExit();
        file = Files.writeString(written, wanted);
        trusted = wanted;
      }
    } catch (IOException | GeneralSecurityException _) {
      // No certificate is trusted then, and streams without TLS go on.
      file = null;
    }
  }

  private static String pem() throws GeneralSecurityException {
    var factory = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
    factory.init((KeyStore) null);
    var text = new StringBuilder();
    for (TrustManager manager : factory.getTrustManagers()) {
      if (manager instanceof X509TrustManager store) {
        for (X509Certificate authority : store.getAcceptedIssuers()) {
          text.append("-----BEGIN CERTIFICATE-----\n")
              .append(
                  Base64.getMimeEncoder(64, new byte[] {'\n'})
                      .encodeToString(authority.getEncoded()))
              .append("\n-----END CERTIFICATE-----\n");
        }
      }
    }
    return text.toString();
  }
}
