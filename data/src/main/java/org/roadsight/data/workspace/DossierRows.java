package org.roadsight.data.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.roadsight.data.detection.Proposal;
import org.roadsight.data.review.Dossier;
import org.roadsight.data.scene.Correction;
import org.roadsight.data.scene.Scene;
import org.roadsight.data.scene.Side;

/** Reads a few frames together with their corrections, proposals and sides. */
final class DossierRows {
  private static final String GIVEN = "id" + StoredJson.AMONG;

  private DossierRows() {}

  /** Those that exist, by source and file. */
  static List<Dossier> read(Handle handle, List<String> frameIds) {
    String ids = StoredJson.write(frameIds);
    Map<String, Scene> scenes =
        Maps.uniqueIndex(
            Lists.transform(FrameRows.read(handle, GIVEN, ids), StoredFrame::scene),
            it -> it.frame().id());
    return handle
        .select(
            """
            SELECT id, correction.body, proposal.body, coalesce(published_side, side) FROM frame
            LEFT JOIN correction ON correction.frame = id
            LEFT JOIN proposal ON proposal.frame = id AND proposal.pixel_hash = frame.pixel_hash
            LEFT JOIN camera_side ON camera_side.camera = coalesce(frame.camera, id)
            WHERE %s ORDER BY source, file
            """
                .formatted(GIVEN),
            StoredJson.write(scenes.keySet()))
        .map(
            (row, _) -> {
              String correction = row.getString(2);
              String proposal = row.getString(3);
              String side = row.getString(4);
              return new Dossier(
                  requireNonNull(scenes.get(row.getString(1))),
                  correction == null ? null : StoredJson.read(correction, Correction.class),
                  proposal == null ? null : StoredJson.read(proposal, Proposal.class),
                  side == null ? null : Side.valueOf(side),
                  Edit.revision(requireNonNullElse(correction, "")));
            })
        .list();
  }
}
