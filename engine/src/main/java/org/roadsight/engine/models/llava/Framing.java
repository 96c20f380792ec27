package org.roadsight.engine.models.llava;

import java.util.Map;
import org.roadsight.core.chat.Profile;
import org.roadsight.core.picture.Picture;
import org.roadsight.core.picture.PixelBudget;
import org.roadsight.engine.models.Tiling;

/** How a picture of any shape is put onto CLIP's square tiles. */
sealed interface Framing permits Square, AnyRes {
  String PICTURE_TOKEN = "<image>";

  /** In a tiling's order, the learnt embedding that ends each row of the picture. */
  int NEWLINE = -1;

  Profile profile();

  Map<String, Object> processorSettings(PixelBudget budget);

  Tiling tile(Picture picture, PixelBudget budget);
}
