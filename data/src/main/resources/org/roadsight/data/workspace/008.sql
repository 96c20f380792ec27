-- Another name of a camera, found by its view or given by the user.
CREATE TABLE camera_alias (
  name TEXT PRIMARY KEY,
  camera TEXT NOT NULL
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
