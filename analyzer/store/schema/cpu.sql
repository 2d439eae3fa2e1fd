-- CPU. Snapshots are the evidence; recordings, samples and their rows are assembled from them (docs/cpu.md).

-- What one file says of one moment. NULL is what it does not say. A tick is 10 ms, and 10,000 ppm are 1%.
CREATE TABLE cpu_snapshot_records (
	id INTEGER PRIMARY KEY,  -- ascends through a file
	origin_id INTEGER NOT NULL,
	source TEXT NOT NULL,    -- proc, perfetto, top or cpuinfo
	line INTEGER,            -- where it starts
	flags INTEGER NOT NULL,  -- 1 wall_ns is a local time, read as UTC; 2 printed_ppm is of the machine, not of a core;
	                         -- 4 the printed figures are impossible; 8 a first screen of top
	boot_ns INTEGER,         -- since boot, with sleep
	wall_ns INTEGER,         -- since 1970
	boot_unix_s INTEGER,     -- btime
	load_1_min INTEGER,      -- the load average times 10,000
	load_5_min INTEGER,      -- likewise
	load_15_min INTEGER,     -- likewise
	last_pid INTEGER,        -- of /proc/loadavg
	cores INTEGER,           -- as top or cpu/possible states them
	busy_ppm INTEGER,        -- of the machine, with iowait, from the header of top or the TOTAL of cpuinfo
	iowait_ppm INTEGER,      -- likewise
	window_ns INTEGER,       -- the time that cpuinfo averages
	age_ns INTEGER,          -- from the end of that window to the dump; negative if it ended later
	-- The rest is JSON, with an array for each line in the file's order. Nulls that end an array are left out.
	stat TEXT,               -- {"cpu" or "cpuN": [user, nice, system, idle, iowait, irq, softirq, steal]}, in ticks
	frequencies TEXT,        -- [[core, is_policy, file, value, ticks]]. `file` is a name such as "scaling_cur_freq";
	                         -- `value` is kHz, or a core of "related_cpus"; only "time_in_state" has ticks
	tasks TEXT               -- [[pid, tid, is_thread, name, ticks, start_ticks, parent_pid, last_core, printed_ppm,
	                         -- process]]. `ticks` is utime + stime. A stat line without its path has its id in `pid`,
	                         -- and a null `is_thread` if it may be a process or its main thread
);
CREATE INDEX cpu_snapshot_records_by_origin ON cpu_snapshot_records (origin_id);

-- The files of one folder with the same labels and source.
CREATE TABLE cpu_recording_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	folder TEXT NOT NULL,                 -- ends in */ for copied trees that lie side by side
	source TEXT NOT NULL,
	device TEXT,
	scenario TEXT,
	iteration TEXT,
	is_stale INTEGER NOT NULL DEFAULT 1,  -- its snapshots changed since the rest was derived
	origin_id INTEGER,                    -- of its first file by name
	location TEXT,                        -- its only file, or the folder that holds them all
	cores INTEGER,                        -- as the captures or --cores give them
	unplaced_snapshots INTEGER            -- of side files, which could not be matched with any sample
);
CREATE INDEX cpu_recording_records_by_folder ON cpu_recording_records (run_id, folder, source, device, scenario, iteration);

-- The files of each recording.
CREATE TABLE cpu_member_records (
	recording_id INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	PRIMARY KEY (recording_id, origin_id)
) WITHOUT ROWID;

CREATE TABLE cpu_topology_records (
	recording_id INTEGER NOT NULL,
	core INTEGER NOT NULL,
	cluster INTEGER,  -- its lowest core; NULL without frequencies
	max_khz INTEGER,  -- cpuinfo_max_freq, or else the highest of time_in_state
	PRIMARY KEY (recording_id, core)
) WITHOUT ROWID;

CREATE TABLE cpu_sample_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,       -- from 0, in the recording's order
	snapshot_id INTEGER NOT NULL,  -- the leading one, which has its /proc/stat
	origin_id INTEGER NOT NULL,    -- of that snapshot
	line INTEGER,                  -- likewise
	flags INTEGER NOT NULL,        -- the bits of `mark`, as cpu_sample_places names them; 64 boot_ns is estimated;
	                               -- 256 it has suspect tasks
	time_ns INTEGER,               -- on `clock`
	clock TEXT,                    -- boot, unix, or local (a date without a zone, read as UTC)
	boot_ns INTEGER,               -- since boot, with sleep
	span_ns INTEGER,               -- the length of the interval that ends here
	task_span_ns INTEGER,          -- the same for its tasks, which may be sampled at another rate
	total_ticks INTEGER,           -- that the online cores spent in the interval
	speed_pct REAL,                -- the cores' frequencies over their maximums
	load_average REAL,             -- over one minute
	loads BLOB NOT NULL,           -- a cache of its rows in cpu_core_records and cpu_task_row_records, for reports
	PRIMARY KEY (recording_id, sample)
) WITHOUT ROWID;

CREATE TABLE cpu_core_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	core INTEGER NOT NULL,  -- -1 is the whole machine
	busy_pct REAL,          -- over the interval, with iowait
	iowait_pct REAL,
	freq_khz INTEGER,       -- the mean from time_in_state, or else the reading
	limit_khz INTEGER,      -- scaling_max_freq
	PRIMARY KEY (recording_id, sample, core)
) WITHOUT ROWID;

-- One life of a process or thread.
CREATE TABLE cpu_task_records (
	recording_id INTEGER NOT NULL,
	task INTEGER NOT NULL,       -- from 0, as they first appear
	pid INTEGER,                 -- this and tid as the capture gives them
	tid INTEGER,
	first_name TEXT NOT NULL,
	name TEXT NOT NULL,          -- the latest
	process TEXT,                -- of a thread, where the capture names it
	process_id INTEGER,          -- pid, or what the rows around a thread imply
	is_thread INTEGER NOT NULL,
	is_main INTEGER NOT NULL,    -- the main thread of its process
	start_ticks INTEGER,         -- after boot
	PRIMARY KEY (recording_id, task)
) WITHOUT ROWID;

-- `ticks` and `printed_pct` are copies: finding each in its snapshot's JSON would take time in the square of the tasks.
CREATE TABLE cpu_task_row_records (
	recording_id INTEGER NOT NULL,
	sample INTEGER NOT NULL,
	position INTEGER NOT NULL,    -- within the sample, from 0
	task INTEGER NOT NULL,
	name TEXT,                    -- NULL if it is the task's first name
	ticks INTEGER,                -- utime + stime
	printed_pct REAL,             -- on the scale of its source
	core_pct REAL,                -- over the interval; 100 is one core
	machine_pct REAL,             -- 100 is all cores
	is_suspect INTEGER NOT NULL,  -- its load is impossible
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
SELECT run, device, scenario, iteration, recording, s.source, s.sample, time_ns, clock, nullif(core, -1) AS core,
	busy_pct, iowait_pct, freq_khz, limit_khz, span_ns, mark, s.cores,
	CASE core WHEN -1 THEN busy_pct * speed_pct / 100 END AS normalised_pct,
	CASE core WHEN -1 THEN load_average END AS load_average,
	json_extract(stat, stat_key || '[0]') AS user_ticks,
	json_extract(stat, stat_key || '[1]') AS nice_ticks,
	json_extract(stat, stat_key || '[2]') AS system_ticks,
	json_extract(stat, stat_key || '[3]') AS idle_ticks,
	json_extract(stat, stat_key || '[4]') AS iowait_ticks,
	json_extract(stat, stat_key || '[5]') AS irq_ticks,
	json_extract(stat, stat_key || '[6]') AS softirq_ticks,
	json_extract(stat, stat_key || '[7]') AS steal_ticks,
	path, s.line
FROM cpu_sample_places s LEFT JOIN cpu_snapshot_records n ON n.id = s.snapshot_id
	JOIN (SELECT *, CASE core WHEN -1 THEN '$.cpu' ELSE '$.cpu' || core END AS stat_key FROM cpu_core_records)
	USING (recording_id, sample);

CREATE VIEW task_samples AS
SELECT run, device, scenario, iteration, recording, source, s.sample, time_ns, clock, pid, tid,
	coalesce(w.name, t.first_name) AS name, ticks, printed_pct, core_pct, machine_pct, process, is_thread,
	start_ticks, coalesce(mark, CASE WHEN is_suspect THEN 'suspect' END) AS mark
FROM cpu_sample_places s JOIN cpu_task_row_records w USING (recording_id, sample)
	JOIN cpu_task_records t USING (recording_id, task);
