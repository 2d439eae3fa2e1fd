-- Runs, the files that they were read from, and what was said about those files.
-- The views are the stable interface (docs/sql.md); the tables are private.

CREATE TABLE meta (
	key TEXT PRIMARY KEY,
	value INTEGER
) WITHOUT ROWID;

CREATE TABLE run_records (
	id INTEGER PRIMARY KEY,
	name TEXT NOT NULL UNIQUE,
	origin TEXT NOT NULL,           -- the path that was first imported into the run
	root TEXT NOT NULL,             -- what the locations of all its files start with, up to a slash
	time_unix_ms INTEGER NOT NULL,  -- as given, or else of the first import
	notes TEXT,                     -- a JSON object of the user's key=value notes
	import_number INTEGER NOT NULL  -- the highest is the run imported last
);
CREATE INDEX run_records_by_import ON run_records (import_number);

CREATE TABLE file_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	location TEXT NOT NULL,  -- absolute; a member follows its archive's path
	digest INTEGER,          -- XXH3 of the content
	size_bytes INTEGER,
	format TEXT,             -- NULL if it was not recognised
	record_count INTEGER,    -- summaries, frames and samples in it; NULL once part of it was forgotten
	device TEXT,             -- this and the rest are the options that it was imported with
	scenario TEXT,
	iteration TEXT,
	package TEXT,
	model TEXT,
	interval_ns INTEGER,
	forgiveness_ns INTEGER,
	reported_twice INTEGER NOT NULL,
	since_first_dump INTEGER NOT NULL,
	cores INTEGER
);
CREATE INDEX file_records_by_location ON file_records (run_id, location);

-- A part of a file with labels of its own. Most files are one part; a benchmark's results are one per iteration.
CREATE TABLE origin_records (
	id INTEGER PRIMARY KEY,
	file_id INTEGER NOT NULL,
	scenario TEXT,
	iteration TEXT
);
CREATE INDEX origin_records_by_file ON origin_records (file_id);

CREATE TABLE fact_records (
	file_id INTEGER NOT NULL,
	key TEXT NOT NULL,
	value TEXT NOT NULL,
	PRIMARY KEY (file_id, key)
) WITHOUT ROWID;

CREATE TABLE anchor_records (
	origin_id INTEGER NOT NULL,
	line INTEGER NOT NULL,
	uptime_ms INTEGER NOT NULL,    -- monotonic clock
	realtime_ms INTEGER NOT NULL,  -- boot clock, which also runs during sleep
	PRIMARY KEY (origin_id, line)
) WITHOUT ROWID;

CREATE TABLE diagnostic_records (
	file_id INTEGER NOT NULL,
	line INTEGER,
	severity TEXT NOT NULL,  -- note or warning
	topic INTEGER NOT NULL,  -- equal for messages of one kind
	message TEXT NOT NULL
);
CREATE INDEX diagnostic_records_by_file ON diagnostic_records (file_id);

-- Private: every file, recognised or not.
CREATE VIEW file_places AS
SELECT f.id, f.run_id, r.name AS run, f.device, f.scenario, f.iteration,
	substr(f.location, length(r.root) + 1) AS path, f.location, f.format, f.size_bytes, f.since_first_dump
FROM file_records f JOIN run_records r ON r.id = f.run_id;

-- Private: the labels and path of each origin.
CREATE VIEW origin_places AS
SELECT o.id, o.file_id, f.run_id, f.run, f.device, o.scenario, o.iteration, f.path, f.since_first_dump
FROM origin_records o JOIN file_places f ON f.id = o.file_id;

CREATE VIEW runs AS
SELECT name AS run, origin, time_unix_ms, notes FROM run_records;

CREATE VIEW files AS
SELECT run, device, scenario, iteration, path, format, size_bytes,
	(SELECT CAST(value AS INTEGER) FROM fact_records WHERE file_id = f.id AND key = 'android_sdk') AS android_sdk,
	(SELECT value FROM fact_records WHERE file_id = f.id AND key = 'fingerprint') AS fingerprint,
	(SELECT value FROM fact_records WHERE file_id = f.id AND key = 'device_model') AS device_model
FROM file_places f WHERE format IS NOT NULL;
