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
