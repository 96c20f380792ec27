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
