-- The cameras by which the pictures of a row are introduced, as JSON.
ALTER TABLE dataset_frame ADD COLUMN names TEXT NOT NULL DEFAULT '[]';
