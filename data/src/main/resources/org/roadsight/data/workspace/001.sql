-- The first format of a workspace. A later one is a new script, since this one does not run again.

---- Frames and their labels

CREATE TABLE source (
  name TEXT PRIMARY KEY,
  path TEXT NOT NULL UNIQUE, -- relative if inside the workspace, so that the two can move together
  drawn INTEGER NOT NULL DEFAULT 0,
  benchmark INTEGER NOT NULL DEFAULT 0 -- only that benchmark asks about its frames
);

CREATE TABLE frame (
  id TEXT PRIMARY KEY,
  source TEXT NOT NULL REFERENCES source,
  file TEXT NOT NULL,
  file_stamp TEXT NOT NULL, -- size and time of the original: if they are the same, it is not read again
  pixel_hash TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  brightness REAL NOT NULL,
  camera TEXT,
  time TEXT,
  published_side TEXT,
  digest TEXT NOT NULL, -- of the frame, its labels and its coverage
  UNIQUE (source, file)
);
CREATE INDEX frame_by_pixels ON frame (pixel_hash);
CREATE INDEX frame_by_camera ON frame (camera);

CREATE TABLE label (
  id INTEGER PRIMARY KEY,
  frame TEXT NOT NULL REFERENCES frame ON DELETE CASCADE,
  kind TEXT NOT NULL, -- BOX, PRESENT, ABSENT, ROAD or PERIOD
  name TEXT NOT NULL,
  x1 REAL,
  y1 REAL,
  x2 REAL,
  y2 REAL,
  origin TEXT NOT NULL,
  review TEXT NOT NULL
);
CREATE INDEX label_by_frame ON label (frame);

CREATE TABLE coverage (
  frame TEXT NOT NULL REFERENCES frame ON DELETE CASCADE,
  class TEXT NOT NULL,
  extent TEXT NOT NULL,
  PRIMARY KEY (frame, class)
) WITHOUT ROWID;

CREATE TABLE set_aside (
  source TEXT NOT NULL REFERENCES source,
  file TEXT NOT NULL,
  reason TEXT NOT NULL,
  PRIMARY KEY (source, file)
);

-- A stored picture as a few grey cells, by which copies and camera views are recognised.
CREATE TABLE sketch (
  pixel_hash TEXT PRIMARY KEY,
  cells BLOB NOT NULL
);

-- Videos that were read to their end. With the same stamp, they are not read again.
CREATE TABLE video (
  source TEXT NOT NULL REFERENCES source,
  file TEXT NOT NULL,
  stamp TEXT NOT NULL,
  PRIMARY KEY (source, file)
);

---- Cameras

CREATE TABLE camera (
  id TEXT PRIMARY KEY,
  name TEXT,
  latitude REAL,
  longitude REAL,
  road_type TEXT,
  directions TEXT NOT NULL, -- JSON
  zones TEXT NOT NULL -- JSON
);

-- Another name of a camera, found by its view or given by the user.
CREATE TABLE camera_alias (
  name TEXT PRIMARY KEY,
  camera TEXT NOT NULL
);

CREATE TABLE camera_side (
  camera TEXT PRIMARY KEY,
  side TEXT NOT NULL
);

---- What detectors and reviewers make of frames

-- What a reviewer made of a frame. It lies over the imported labels, so an import cannot undo it.
CREATE TABLE correction (
  frame TEXT PRIMARY KEY REFERENCES frame ON DELETE CASCADE,
  body TEXT NOT NULL -- JSON
);

CREATE TABLE proposal (
  frame TEXT PRIMARY KEY REFERENCES frame ON DELETE CASCADE,
  pixel_hash TEXT NOT NULL, -- it holds only while the frame has these pixels
  body TEXT NOT NULL -- JSON
);

CREATE TABLE findings (
  detector TEXT NOT NULL,
  pixel_hash TEXT NOT NULL,
  body BLOB NOT NULL, -- gzipped JSON, before any threshold
  PRIMARY KEY (detector, pixel_hash)
);

-- The boxes with which a frame went out for review. It outlives the proposal that they came from.
CREATE TABLE prefill (
  frame TEXT NOT NULL REFERENCES frame ON DELETE CASCADE,
  body TEXT NOT NULL, -- JSON
  PRIMARY KEY (frame, body)
);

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

---- Datasets, and what models answer

CREATE TABLE dataset (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  hash TEXT, -- null, like the next two, until every frame is written
  revision TEXT,
  summary TEXT -- JSON
);

-- No reference to the table frame: a dataset stays as it was frozen.
CREATE TABLE dataset_frame (
  dataset INTEGER NOT NULL REFERENCES dataset ON DELETE CASCADE,
  frame TEXT NOT NULL,
  pixel_hash TEXT NOT NULL,
  source TEXT NOT NULL,
  camera TEXT NOT NULL,
  time TEXT,
  side TEXT NOT NULL,
  samples BLOB NOT NULL, -- gzipped JSON, since a frame's samples are always read together
  names TEXT NOT NULL, -- JSON: the cameras by which its pictures are introduced
  PRIMARY KEY (dataset, frame)
);

CREATE TABLE answer (
  model TEXT NOT NULL, -- its fingerprint
  pixel_hash TEXT NOT NULL,
  question TEXT NOT NULL,
  reply TEXT NOT NULL,
  cut_off INTEGER NOT NULL,
  profile TEXT NOT NULL, -- with the size of the picture, it says what the numbers in a reply mean
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  PRIMARY KEY (model, pixel_hash, question)
) WITHOUT ROWID;

---- What writers wrote, and its review

-- A frame or triple with the labels that writers were shown. It outlives the frame, like a dataset.
CREATE TABLE written_subject (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  body TEXT NOT NULL, -- JSON
  stale INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE written_item (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  subject INTEGER NOT NULL REFERENCES written_subject,
  gist TEXT NOT NULL,
  kind TEXT NOT NULL,
  question TEXT NOT NULL,
  -- These two follow from the rest, and are stored so that the queue is read from an index.
  state TEXT NOT NULL DEFAULT 'STALE',
  place TEXT NOT NULL DEFAULT 'STALE',
  UNIQUE (subject, gist)
);
CREATE INDEX written_queue ON written_item (place, id, state);

CREATE TABLE written_draft (
  id INTEGER PRIMARY KEY,
  item INTEGER NOT NULL REFERENCES written_item,
  writer TEXT NOT NULL,
  fault TEXT, -- the check that it failed
  upheld INTEGER, -- whether reviewers kept it word for word, and null until they have settled the item
  body TEXT NOT NULL -- JSON
);
CREATE INDEX written_draft_by_item ON written_draft (item);

-- Rows are only ever added.
CREATE TABLE written_decision (
  item INTEGER NOT NULL REFERENCES written_item,
  version INTEGER NOT NULL,
  reviewer TEXT NOT NULL,
  body TEXT NOT NULL, -- JSON
  PRIMARY KEY (item, version)
) WITHOUT ROWID;
CREATE INDEX written_decision_by_reviewer ON written_decision (reviewer);

CREATE TABLE written_aside (
  subject INTEGER NOT NULL REFERENCES written_subject,
  writer TEXT NOT NULL,
  step TEXT NOT NULL,
  reason TEXT NOT NULL,
  PRIMARY KEY (subject, writer, step)
) WITHOUT ROWID;

-- Not in the cache, since these were paid for.
CREATE TABLE written_reply (
  key TEXT PRIMARY KEY,
  body TEXT NOT NULL -- JSON
);

---- Incidents

-- Times are milliseconds since 1970.
CREATE TABLE incident (
  id TEXT PRIMARY KEY,
  camera TEXT NOT NULL,
  opened INTEGER NOT NULL,
  closed INTEGER,
  body TEXT NOT NULL -- JSON
);
CREATE INDEX incident_by_time ON incident (opened, id);

-- A verdict makes a frame with the same ID, and the picture is then kept for good.
CREATE TABLE incident_picture (
  id TEXT PRIMARY KEY,
  camera TEXT NOT NULL,
  time INTEGER NOT NULL,
  pixel_hash TEXT NOT NULL,
  width INTEGER NOT NULL,
  height INTEGER NOT NULL,
  brightness REAL NOT NULL,
  bytes INTEGER NOT NULL
);

-- The cameras that were last announced as blind.
CREATE TABLE blind_camera (
  camera TEXT PRIMARY KEY,
  reason TEXT NOT NULL
);

CREATE TABLE outbox (
  row INTEGER PRIMARY KEY AUTOINCREMENT,
  destination TEXT NOT NULL,
  id TEXT NOT NULL,
  subject TEXT NOT NULL,
  type TEXT NOT NULL,
  created INTEGER NOT NULL,
  attempts INTEGER NOT NULL DEFAULT 0,
  due INTEGER NOT NULL DEFAULT 0,
  error TEXT,
  body TEXT NOT NULL -- JSON
);
CREATE INDEX outbox_by_subject ON outbox (destination, subject, row);

---- All that follows can be worked out from the tables above. It spares a pass over them.

-- One row.
CREATE TABLE change (
  total INTEGER NOT NULL, -- changes to frames, corrections, proposals and cameras
  footage INTEGER NOT NULL, -- those to frames and proposals
  queued INTEGER NOT NULL -- the latter count when the review queue was put in order
);
INSERT INTO change VALUES (0, 0, -1);

-- Figures that take a pass over every frame. Each holds while the count of changes stays the same.
CREATE TABLE memo (
  name TEXT PRIMARY KEY,
  change INTEGER NOT NULL,
  body TEXT NOT NULL -- JSON
);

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

-- The review queue as it was last put in order.
CREATE TABLE label_queue (
  place INTEGER PRIMARY KEY,
  frame TEXT NOT NULL UNIQUE REFERENCES frame ON DELETE CASCADE,
  reason TEXT NOT NULL,
  done INTEGER NOT NULL DEFAULT 0
);

-- How many rows of the table label say each thing, so that counting them takes no pass.
CREATE TABLE label_count (
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  labels INTEGER NOT NULL,
  PRIMARY KEY (kind, name)
) WITHOUT ROWID;

-- Labels and coverage are only ever written together with their frame.
CREATE TRIGGER frame_added AFTER INSERT ON frame
BEGIN
  INSERT INTO frame_card
  VALUES (new.source, new.file, new.id, coalesce(new.camera, new.id), new.published_side, NULL);
  UPDATE change SET total = total + 1, footage = footage + 1;
END;
CREATE TRIGGER frame_changed AFTER UPDATE ON frame
BEGIN
  UPDATE frame_card SET file = new.file, cluster = coalesce(new.camera, new.id),
    published_side = new.published_side, facets = NULL
  WHERE frame = new.id;
  UPDATE change SET total = total + 1, footage = footage + 1;
END;
CREATE TRIGGER frame_removed AFTER DELETE ON frame
BEGIN
  UPDATE change SET total = total + 1;
END;

-- A label is never updated, only removed and added.
CREATE TRIGGER label_added AFTER INSERT ON label
BEGIN
  INSERT INTO label_count VALUES (new.kind, new.name, 1)
  ON CONFLICT DO UPDATE SET labels = labels + 1;
END;
CREATE TRIGGER label_removed AFTER DELETE ON label
BEGIN
  UPDATE label_count SET labels = labels - 1 WHERE kind = old.kind AND name = old.name;
END;

-- A correction or a camera is replaced and never updated, which counts as adding it.
CREATE TRIGGER correction_added AFTER INSERT ON correction
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = new.frame;
  UPDATE label_queue SET done = 1 WHERE frame = new.frame;
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER correction_removed AFTER DELETE ON correction
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = old.frame;
  UPDATE label_queue SET done = 0 WHERE frame = old.frame;
  UPDATE change SET total = total + 1;
END;

CREATE TRIGGER camera_added AFTER INSERT ON camera
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER camera_removed AFTER DELETE ON camera
BEGIN
  UPDATE change SET total = total + 1;
END;

CREATE TRIGGER proposal_added AFTER INSERT ON proposal
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = new.frame;
  UPDATE change SET total = total + 1, footage = footage + 1;
END;
CREATE TRIGGER proposal_changed AFTER UPDATE ON proposal
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER proposal_removed AFTER DELETE ON proposal
BEGIN
  UPDATE frame_card SET facets = NULL WHERE frame = old.frame;
  UPDATE change SET total = total + 1, footage = footage + 1;
END;

-- How many written items that are not stale have each place and state.
CREATE TABLE written_count (
  place TEXT NOT NULL,
  state TEXT NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (place, state)
) WITHOUT ROWID;

-- An item is added as stale, and is never deleted.
CREATE TRIGGER written_item_moved AFTER UPDATE OF place, state ON written_item
WHEN old.place != new.place OR old.state != new.state
BEGIN
  UPDATE written_count SET total = total - 1 WHERE place = old.place AND state = old.state;
  INSERT INTO written_count SELECT new.place, new.state, 1 WHERE new.state != 'STALE'
  ON CONFLICT DO UPDATE SET total = total + 1;
END;

-- The decision that counts for each reviewer.
CREATE TABLE written_standing (
  item INTEGER NOT NULL REFERENCES written_item,
  reviewer TEXT NOT NULL,
  verdict TEXT NOT NULL,
  time INTEGER NOT NULL, -- milliseconds since 1970
  PRIMARY KEY (item, reviewer)
) WITHOUT ROWID;
CREATE INDEX written_standing_by_reviewer ON written_standing (reviewer, time, verdict);

-- Each two reviewers of an item, in the order of their names.
CREATE TABLE written_pair (
  item INTEGER NOT NULL REFERENCES written_item,
  one TEXT NOT NULL,
  other TEXT NOT NULL,
  agree INTEGER NOT NULL,
  PRIMARY KEY (item, one, other)
) WITHOUT ROWID;
CREATE INDEX written_pair_by_reviewers ON written_pair (one, other, agree);

-- The drafts of items that are not stale, counted as they change, so that a decision costs no pass.
CREATE TABLE written_draft_count (
  writer TEXT NOT NULL,
  fault TEXT NOT NULL, -- empty for those that passed every check
  drafts INTEGER NOT NULL,
  reviewed INTEGER NOT NULL,
  upheld INTEGER NOT NULL,
  PRIMARY KEY (writer, fault)
) WITHOUT ROWID;

-- A row that is inserted here adds a draft to the counts, or with the sign -1 takes it away.
CREATE VIEW written_draft_change (sign, writer, fault, upheld) AS SELECT 0, '', '', 0 WHERE 0;

CREATE TRIGGER written_draft_counted INSTEAD OF INSERT ON written_draft_change
BEGIN
  INSERT INTO written_draft_count VALUES (
    new.writer,
    coalesce(new.fault, ''),
    new.sign,
    new.sign * (new.upheld IS NOT NULL),
    new.sign * coalesce(new.upheld, 0))
  ON CONFLICT DO UPDATE SET
    drafts = drafts + excluded.drafts,
    reviewed = reviewed + excluded.reviewed,
    upheld = upheld + excluded.upheld;
END;

CREATE TRIGGER written_draft_added AFTER INSERT ON written_draft
WHEN (SELECT state FROM written_item WHERE id = new.item) != 'STALE'
BEGIN
  INSERT INTO written_draft_change VALUES (1, new.writer, new.fault, new.upheld);
END;

CREATE TRIGGER written_draft_removed AFTER DELETE ON written_draft
WHEN (SELECT state FROM written_item WHERE id = old.item) != 'STALE'
BEGIN
  INSERT INTO written_draft_change VALUES (-1, old.writer, old.fault, old.upheld);
END;

CREATE TRIGGER written_draft_changed AFTER UPDATE ON written_draft
WHEN (SELECT state FROM written_item WHERE id = new.item) != 'STALE'
BEGIN
  INSERT INTO written_draft_change
  VALUES (-1, old.writer, old.fault, old.upheld), (1, new.writer, new.fault, new.upheld);
END;

CREATE TRIGGER written_item_staleness_changed AFTER UPDATE OF state ON written_item
WHEN (old.state = 'STALE') != (new.state = 'STALE')
BEGIN
  INSERT INTO written_draft_change
  SELECT iif(new.state = 'STALE', -1, 1), writer, fault, upheld FROM written_draft WHERE item = new.id;
END;
