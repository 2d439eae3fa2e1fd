-- CPU. Snapshots are the evidence; recordings, samples and their rows are assembled from them (docs/cpu.md).

-- What one file says of one moment. Its counters are all in the views below.
CREATE TABLE cpu_snapshot_records (
	id INTEGER PRIMARY KEY,  -- ascends through a file
	origin_id INTEGER NOT NULL,
	source TEXT NOT NULL,
	line INTEGER,
	readings BLOB NOT NULL
);
CREATE INDEX cpu_snapshot_records_by_origin ON cpu_snapshot_records (origin_id);

-- The files of one folder with the same labels and source.
CREATE TABLE cpu_recording_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	folder TEXT NOT NULL,
	source TEXT NOT NULL,
	device TEXT,
	scenario TEXT,
	iteration TEXT,
	is_stale INTEGER NOT NULL DEFAULT 1,  -- its snapshots changed since the rest was derived
	origin_id INTEGER,                    -- of its first file by name
	location TEXT,                        -- its only file, or the folder that holds them all
	cores INTEGER,
	unplaced_snapshots INTEGER            -- of side files, which could not be matched with any sample
);
CREATE INDEX cpu_recording_records_by_folder ON cpu_recording_records (run_id, folder, source, device, scenario, iteration);

CREATE TABLE cpu_member_records (
	recording_id INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	PRIMARY KEY (recording_id, origin_id)
) WITHOUT ROWID;

CREATE TABLE cpu_topology_records (
	recording_id INTEGER NOT NULL,
	core INTEGER NOT NULL,
	cluster INTEGER,  -- its lowest core; NULL without frequencies
	max_khz INTEGER,
	PRIMARY KEY (recording_id, core)
) WITHOUT ROWID;

CREATE TABLE cpu_sample_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	line INTEGER,
	flags INTEGER NOT NULL,  -- the bits of `mark`, as cpu_sample_places names them
	time_ns INTEGER,
	clock TEXT,              -- boot, unix, or local (a date without a zone, read as UTC)
	boot_ns INTEGER,
	span_ns INTEGER,         -- the length of the interval that ends here
	task_span_ns INTEGER,    -- the same for its tasks, which may be sampled at another rate
	total_ticks INTEGER,     -- that the online cores spent in the interval
	speed_pct REAL,          -- the cores' frequencies over their maximums
	load_average REAL,       -- over one minute
	loads BLOB NOT NULL,     -- a cache of its rows in the two tables below, for reports
	PRIMARY KEY (recording_id, sample)
) WITHOUT ROWID;

CREATE TABLE cpu_core_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	core INTEGER NOT NULL,  -- -1 is the whole machine
	busy_pct REAL,
	iowait_pct REAL,
	freq_khz INTEGER,
	limit_khz INTEGER,      -- scaling_max_freq
	user_ticks INTEGER,     -- this and the rest as /proc/stat prints them, in units of 10 ms since boot
	nice_ticks INTEGER,
	system_ticks INTEGER,
	idle_ticks INTEGER,
	iowait_ticks INTEGER,
	irq_ticks INTEGER,
	softirq_ticks INTEGER,
	steal_ticks INTEGER,
	PRIMARY KEY (recording_id, sample, core)
) WITHOUT ROWID;

-- One life of a process or thread.
CREATE TABLE cpu_task_records (
	recording_id INTEGER NOT NULL,
	task INTEGER NOT NULL,
	pid INTEGER,
	tid INTEGER,
	first_name TEXT NOT NULL,
	name TEXT NOT NULL,          -- the latest
	process TEXT,                -- of a thread, where the capture names it
	process_id INTEGER,          -- pid, or what the rows around a thread imply
	is_thread INTEGER NOT NULL,
	is_main INTEGER NOT NULL,
	start_ticks INTEGER,         -- after boot
	PRIMARY KEY (recording_id, task)
) WITHOUT ROWID;

CREATE TABLE cpu_task_row_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	position INTEGER NOT NULL,
	task INTEGER NOT NULL,
	name TEXT,  -- NULL if it is the task's first name
	ticks INTEGER,
	printed_pct REAL,
	core_pct REAL,
	machine_pct REAL,
	is_suspect INTEGER NOT NULL,
	PRIMARY KEY (recording_id, sample, position)
) WITHOUT ROWID;

-- Private: each sample with its labels.
CREATE VIEW cpu_sample_places AS
SELECT s.*, u.name AS run, r.device, r.scenario, r.iteration, r.source, r.cores,
	coalesce(nullif(substr(r.location, length(u.root) + 1), ''), '.') AS recording,
	(SELECT path FROM origin_places WHERE id = s.origin_id) AS path,
	CASE WHEN flags & 1 THEN 'repeated' WHEN flags & 2 THEN 'broken' WHEN flags & 128 THEN 'false total'
		WHEN flags & 4 THEN 'restart'
		WHEN flags & 8 THEN 'cores changed' WHEN flags & 16 THEN 'stale' WHEN flags & 32 THEN 'brief' END AS mark
FROM cpu_recording_records r JOIN run_records u ON u.id = r.run_id JOIN cpu_sample_records s ON s.recording_id = r.id;

CREATE VIEW cpu_samples AS
SELECT run, device, scenario, iteration, recording, source, s.sample, time_ns, clock, nullif(core, -1) AS core,
	busy_pct, iowait_pct, freq_khz, limit_khz, span_ns, mark, cores,
	iif(core = -1, busy_pct * speed_pct / 100, NULL) AS normalised_pct,
	iif(core = -1, load_average, NULL) AS load_average,
	user_ticks, nice_ticks, system_ticks, idle_ticks, iowait_ticks, irq_ticks, softirq_ticks, steal_ticks, path, line
FROM cpu_sample_places s JOIN cpu_core_records c USING (recording_id, sample);

CREATE VIEW task_samples AS
SELECT run, device, scenario, iteration, recording, source, s.sample, time_ns, clock, pid, tid,
	coalesce(w.name, t.first_name) AS name, ticks, printed_pct, core_pct, machine_pct, process, is_thread,
	start_ticks, iif(is_suspect, coalesce(mark, 'suspect'), mark) AS mark
FROM cpu_sample_places s JOIN cpu_task_row_records w USING (recording_id, sample)
	JOIN cpu_task_records t USING (recording_id, task);
