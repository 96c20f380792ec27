package org.roadsight.jobs.fuzzing;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.progress.Progress;
import org.roadsight.data.cameras.CameraFile;
import org.roadsight.data.scene.Camera;
import org.roadsight.data.text.TextFile;
import org.roadsight.data.workspace.Workspace;
import org.roadsight.engine.checkpoint.Safetensors;
import org.roadsight.engine.tensor.Backend;
import org.roadsight.engine.tensor.Device;
import org.roadsight.engine.tensor.Precision;
import org.roadsight.engine.tensor.Scope;
import org.roadsight.jobs.models.Model;
import org.roadsight.jobs.models.ModelOptions;
import org.roadsight.jobs.models.Models;
import org.roadsight.jobs.recipes.Recipes;
import org.roadsight.vision.decoding.PictureFiles;

/** The readers of weights, pictures, camera files and recipes. */
final class FileParsers {
  private static final Backend BACKEND = new Backend(Device.CPU, Precision.FP32, 1);

  private FileParsers() {}

  static List<Parser> all(Path folder) {
    Workspace workspace = Workspace.openOrCreate(folder.resolve("workspace"));
    Model model =
        new Models(workspace, ModelOptions.defaults(), Progress.SILENT)
            .resolve("../fixtures/tiny-smolvlm");
    return List.of(
        Parser.ofText(
            "safetensors",
            header -> tensors(folder.resolve("a.safetensors"), header),
            """
            {"__metadata__": {"step": "1"}, "a": {"dtype": "F32", "shape": [2, 2], "data_offsets": [0, 16]},
             "b": {"dtype": "BF16", "shape": [8], "data_offsets": [16, 32]},
             "c": {"dtype": "F16", "shape": [0, 3], "data_offsets": [32, 32]}}
            """),
        new Parser(
            "pictures",
            List.of(PictureFiles.jpeg(noise(), 0.5), PictureFiles.png(noise())),
            input -> PictureFiles.read("a", input, 1)),
        new Parser(
            "large-jpeg",
            List.of(PictureFiles.jpeg(noise().resize(800, 640), 0.05)),
            input -> PictureFiles.read("a", input, 1)),
        Parser.ofText(
            "cameras",
            input ->
                CameraFile.read(TextFile.read(Files.write(folder.resolve("c.csv"), input)))
                    .live(Camera::of),
            """
            id,name,latitude,longitude,road_type,directions,zones,source,every
            1,"Bridge, east",1.29,103.87,highway,City|Port,mask: 0 0.8 0.3 1 | direction City: 0.4 0.1 0.5 0.1 0.5 1,rtsp://a:b@127.0.0.1:554/x,30s
            """),
        Parser.ofText(
            "recipes",
            input -> {
              Path file = Files.write(folder.resolve("recipe.yaml"), input);
              var _ =
                  new Recipes(workspace, Recipes.Choice.of(file.toString()), model).on("default");
            },
            """
            extends: default
            datasets: {others: [a, b]}
            max_pixels: 100000
            training: {epochs: 1, rank: 16, batch_unit: frames}
            families:
              smolvlm: {learning_rate: 0.0001}
            stages:
              - name: one
                training: {epochs: 3}
                data:
                  - {dataset: own, tasks: [counting], captions: best, questions: 5}
            arms:
              a: &same [one]
              b: *same
            """));
  }

  private static void tensors(Path file, byte[] header) throws IOException {
    byte[] length =
        ByteBuffer.allocate(Long.BYTES).order(LITTLE_ENDIAN).putLong(header.length).array();
    var tensors = new Safetensors(Files.write(file, Bytes.concat(length, header, new byte[32])));
    tensors.names().forEach(name -> Scope.run(() -> tensors.read(name, BACKEND).floats()));
  }

  private static Picture noise() {
    byte[] rgb = new byte[24 * 16 * 3];
    new Random(1).nextBytes(rgb);
    return new Picture(24, 16, rgb);
  }
}
