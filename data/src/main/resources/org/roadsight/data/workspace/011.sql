-- Figures that take a pass over every frame. Each holds while the count of changes stays the same.
CREATE TABLE memo (
  name TEXT PRIMARY KEY,
  change INTEGER NOT NULL,
  body TEXT NOT NULL -- JSON
);

CREATE TABLE change (total INTEGER NOT NULL);
INSERT INTO change VALUES (0);

-- Labels and coverage are only ever written together with their frame.
CREATE TRIGGER frame_added AFTER INSERT ON frame
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER frame_changed AFTER UPDATE ON frame
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER frame_removed AFTER DELETE ON frame
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER correction_added AFTER INSERT ON correction
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER correction_changed AFTER UPDATE ON correction
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER correction_removed AFTER DELETE ON correction
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER proposal_added AFTER INSERT ON proposal
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER proposal_changed AFTER UPDATE ON proposal
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER proposal_removed AFTER DELETE ON proposal
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER camera_added AFTER INSERT ON camera
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER camera_changed AFTER UPDATE ON camera
BEGIN
  UPDATE change SET total = total + 1;
END;
CREATE TRIGGER camera_removed AFTER DELETE ON camera
BEGIN
  UPDATE change SET total = total + 1;
END;
