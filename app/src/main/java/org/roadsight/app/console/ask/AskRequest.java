package org.roadsight.app.console.ask;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.roadsight.app.console.kit.Problem;
import org.roadsight.app.console.kit.Visit;
import org.roadsight.jobs.compare.Inquiry;
import org.roadsight.jobs.serve.Conversation.PictureFile;

/** What the page posts. It is JSON, since the web server would put a form's files on the disk. */
record AskRequest(String model, String question, List<Source> pictures) {
  /** The page's 16 MB of pictures in base64, and room for the rest. */
  private static final int MOST_BYTES = 23_000_000;

  /** A frame by its ID, or else a dropped file. */
  @SuppressWarnings("ArrayRecordComponent") // never compared, and too large to copy
  record Source(String camera, String name, @Nullable String frame, byte @Nullable [] bytes) {}

  static AskRequest read(Visit visit) {
    return visit.body(AskRequest.class, MOST_BYTES);
  }

  Inquiry inquiry(Visit visit) throws IOException {
    if (question == null || pictures == null || pictures.size() > Inquiry.MOST_PICTURES) {
      throw Problem.invalid("Give a question and one to three pictures.");
    }
    List<Inquiry.Shot> shots = new ArrayList<>();
    for (Source it : pictures) {
      if (it == null || it.camera() == null || it.name() == null) {
        throw Problem.invalid("Each picture needs a camera and a name.");
      }
      shots.add(new Inquiry.Shot(it.camera(), new PictureFile(it.name(), bytes(it, visit))));
    }
    return new Inquiry(shots, question);
  }

  private static byte[] bytes(Source source, Visit visit) throws IOException {
    if (source.frame() != null) {
      String hash = Picker.frame(visit, source.frame()).pixelHash();
      return Files.readAllBytes(visit.workspace().frames().pictureFile(hash));
    }
    if (source.bytes() == null) {
      throw Problem.invalid("A picture needs a frame's ID or a file's bytes.");
    }
    return source.bytes();
  }
}
