-- The drafts of items that are not stale, counted as they change, so that a decision costs no pass.
CREATE TABLE written_draft_count (
  writer TEXT NOT NULL,
  fault TEXT NOT NULL, -- empty for those that passed every check
  drafts INTEGER NOT NULL,
  reviewed INTEGER NOT NULL,
  upheld INTEGER NOT NULL,
  PRIMARY KEY (writer, fault)
) WITHOUT ROWID;

INSERT INTO written_draft_count
SELECT writer, coalesce(fault, ''), count(*), count(upheld), total(upheld)
FROM written_draft JOIN written_item ON written_item.id = item
WHERE state != 'STALE' GROUP BY writer, fault;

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

CREATE INDEX written_decision_by_reviewer ON written_decision (reviewer);

-- No memo depends on what is written or decided.
DROP TRIGGER written_item_changed;
DROP TRIGGER written_subject_changed;
DROP TRIGGER written_aside_added;
DROP TRIGGER written_aside_removed;
DROP TRIGGER written_decision_added;
ALTER TABLE change DROP COLUMN written;
DELETE FROM memo;
