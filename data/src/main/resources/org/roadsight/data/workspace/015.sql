-- How many rows of the table label say each thing, so that counting them takes no pass.
CREATE TABLE label_count (
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  labels INTEGER NOT NULL,
  PRIMARY KEY (kind, name)
) WITHOUT ROWID;
INSERT INTO label_count SELECT kind, name, count(*) FROM label GROUP BY kind, name;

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
