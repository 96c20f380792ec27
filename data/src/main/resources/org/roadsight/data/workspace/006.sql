CREATE TABLE camera (
  id TEXT PRIMARY KEY,
  name TEXT,
  latitude REAL,
  longitude REAL,
  road_type TEXT,
  directions TEXT NOT NULL, -- JSON
  zones TEXT NOT NULL -- JSON
);
