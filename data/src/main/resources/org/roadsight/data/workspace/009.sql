-- Whether its frames are those of a published benchmark, which only that benchmark asks about.
ALTER TABLE source ADD COLUMN benchmark INTEGER NOT NULL DEFAULT 0;
