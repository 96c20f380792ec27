-- What people changed in the console. Rows are only ever added: an undo is another edit.
CREATE TABLE edit (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL, -- LABELS, CAMERA or MASK
  subject TEXT NOT NULL, -- the ID of a frame or a camera
  author TEXT NOT NULL,
  time TEXT NOT NULL,
  before TEXT NOT NULL, -- JSON, or empty for nothing
  after TEXT NOT NULL,
  undoes INTEGER REFERENCES edit
);
CREATE INDEX edit_by_subject ON edit (kind, subject);
CREATE INDEX edit_by_kind ON edit (kind);

-- Edits that have yet to reach the stored frames.
CREATE TABLE edit_unapplied (edit INTEGER PRIMARY KEY REFERENCES edit);

-- A short row for each frame, so that any filter is one pass over little data.
CREATE TABLE frame_card (
  source TEXT NOT NULL,
  file TEXT NOT NULL,
  frame TEXT NOT NULL UNIQUE REFERENCES frame ON DELETE CASCADE,
  cluster TEXT NOT NULL,
  published_side TEXT,
  facets TEXT, -- null from any change until they are worked out again
  PRIMARY KEY (source, file)
) WITHOUT ROWID;
CREATE INDEX frame_card_by_cluster ON frame_card (cluster);
CREATE INDEX frame_card_outdated ON frame_card (frame) WHERE facets IS NULL;
INSERT INTO frame_card SELECT source, file, id, coalesce(camera, id), published_side, NULL
FROM frame ORDER BY source, file;
CREATE INDEX frame_by_camera ON frame (camera);

-- The review queue as it was last put in order.
CREATE TABLE label_queue (
  place INTEGER PRIMARY KEY,
  frame TEXT NOT NULL UNIQUE REFERENCES frame ON DELETE CASCADE,
  reason TEXT NOT NULL,
  done INTEGER NOT NULL DEFAULT 0
);

-- Counts changes to frames and proposals, and says at which count the queue was put in order.
ALTER TABLE change ADD COLUMN footage INTEGER NOT NULL DEFAULT 0;
ALTER TABLE change ADD COLUMN queued INTEGER NOT NULL DEFAULT -1;

CREATE TRIGGER card_frame_added AFTER INSERT ON frame
BEGIN
  INSERT INTO frame_card
  VALUES (new.source, new.file, new.id, coalesce(new.camera, new.id), new.published_side, NULL);
  UPDATE change SET footage = footage + 1;
END;
CREATE TRIGGER card_frame_changed AFTER UPDATE ON frame
BEGIN
  UPDATE frame_card SET file = new.file, cluster = coalesce(new.camera, new.id),
    published_side = new.published_side, facets = NULL
  WHERE frame = new.id;
  UPDATE change SET footage = footage + 1;
END;
CREATE TRIGGER card_proposal_added AFTER INSERT ON proposal
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = new.frame;
  UPDATE change SET footage = footage + 1;
END;
CREATE TRIGGER card_proposal_removed AFTER DELETE ON proposal
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = old.frame;
  UPDATE change SET footage = footage + 1;
END;
CREATE TRIGGER card_correction_added AFTER INSERT ON correction
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = new.frame;
  UPDATE label_queue SET done = 1 WHERE frame = new.frame;
END;
CREATE TRIGGER card_correction_removed AFTER DELETE ON correction
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = old.frame;
  UPDATE label_queue SET done = 0 WHERE frame = old.frame;
END;
