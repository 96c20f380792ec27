-- Counts changes to what was written, as `total` does for frames. Every change to an item's drafts
-- or decisions ends in an update of the item.
ALTER TABLE change ADD COLUMN written INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER written_item_changed AFTER UPDATE ON written_item
BEGIN
  UPDATE change SET written = written + 1;
END;
CREATE TRIGGER written_subject_changed AFTER UPDATE ON written_subject
BEGIN
  UPDATE change SET written = written + 1;
END;
CREATE TRIGGER written_aside_added AFTER INSERT ON written_aside
BEGIN
  UPDATE change SET written = written + 1;
END;
CREATE TRIGGER written_aside_removed AFTER DELETE ON written_aside
BEGIN
  UPDATE change SET written = written + 1;
END;

-- Decisions are part of the revision by which a dataset is stale.
CREATE TRIGGER written_decision_added AFTER INSERT ON written_decision
BEGIN
  UPDATE change SET total = total + 1;
END;
