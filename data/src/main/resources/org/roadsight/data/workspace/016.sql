-- All three follow from the items and their decisions, and are kept so that a page need not count.
CREATE TABLE written_count (
  place TEXT NOT NULL,
  state TEXT NOT NULL,
  total INTEGER NOT NULL,
  PRIMARY KEY (place, state)
) WITHOUT ROWID;
INSERT INTO written_count
SELECT place, state, count(*) FROM written_item WHERE state != 'STALE' GROUP BY place, state;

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
