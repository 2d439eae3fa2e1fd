-- A file that older importers read is read again when it is imported again.
ALTER TABLE file_records ADD COLUMN importers_version INTEGER NOT NULL DEFAULT 1;

-- Each cache has a version of its own in this table, and one without a version is rebuilt.
DELETE FROM meta WHERE key = 'rules_version';
