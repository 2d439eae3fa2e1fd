-- Blocks of cumulative counters, exactly as printed.

CREATE TABLE summary_records (
	id INTEGER PRIMARY KEY,
	origin_id INTEGER NOT NULL,
	process_summary_id INTEGER,     -- of a window: its process's summary in the same dump
	period INTEGER NOT NULL,        -- derived: a hash that the dumps of one counting period share
	rank_major INTEGER NOT NULL,    -- derived: with rank_minor, orders the dumps of a period
	rank_minor INTEGER NOT NULL,
	cache BLOB NOT NULL,            -- derived: the numbers below, packed for reports
	is_echo INTEGER NOT NULL,       -- Android 6 repeats the process's counters under each window
	source TEXT NOT NULL,
	package TEXT,
	process TEXT,
	pid INTEGER,
	window_name TEXT,
	window_id TEXT,
	line INTEGER,
	uptime_ms INTEGER,              -- of the dump; monotonic
	stats_since_ns INTEGER,         -- monotonic
	version_code INTEGER,
	start_unix_ms INTEGER,
	end_unix_ms INTEGER,
	pipeline INTEGER,               -- 1 OpenGL, 2 Vulkan
	is_filtered INTEGER NOT NULL,
	is_saved_file INTEGER NOT NULL, -- a graphicsstats `total` file
	total_frames INTEGER,
	janky_frames INTEGER,
	janky_frames_legacy INTEGER,
	missed_vsync INTEGER,
	high_input_latency INTEGER,
	slow_ui_thread INTEGER,
	slow_bitmap_upload INTEGER,
	slow_issue_draw INTEGER,
	missed_deadline INTEGER,
	missed_deadline_legacy INTEGER,
	p50_ms INTEGER,
	p90_ms INTEGER,
	p95_ms INTEGER,
	p99_ms INTEGER,
	histogram TEXT,                 -- a JSON object from label in ms to frames, without empty buckets
	gpu_histogram TEXT,
	present_histogram TEXT,
	timeline_frames INTEGER,        -- from here on timestats only; 0 means that jank was not measured
	app_janky_frames INTEGER,
	system_janky_frames INTEGER,
	dropped_frames INTEGER,
	late_acquire_frames INTEGER,
	bad_desired_present_frames INTEGER,
	buffer_stuffing INTEGER,
	app_deadline_missed INTEGER,
	app_resynced_jitter INTEGER,
	unknown_jank INTEGER,
	sf_cpu_deadline_missed INTEGER,
	sf_gpu_deadline_missed INTEGER,
	sf_scheduling INTEGER,
	display_hal INTEGER,
	prediction_error INTEGER
);
CREATE INDEX summary_records_by_origin ON summary_records (origin_id);
CREATE INDEX summary_records_by_period ON summary_records (period, rank_major, rank_minor);

CREATE VIEW summaries AS
SELECT s.id, o.run, o.device, o.scenario, o.iteration, o.path, s.line, s.source,
	EXISTS (
		SELECT 1 FROM summary_records later CROSS JOIN origin_places other ON other.id = later.origin_id
		WHERE later.period = s.period AND later.rank_major >= s.rank_major
			AND (later.rank_major, later.rank_minor, later.id) > (s.rank_major, s.rank_minor, s.id)
			AND other.run_id = o.run_id AND other.device IS o.device
	) AS superseded,
	s.package, s.process, s.pid, s.window_name, s.window_id, s.version_code, s.uptime_ms, s.stats_since_ns,
	s.start_unix_ms, s.end_unix_ms, s.total_frames, s.janky_frames, s.janky_frames_legacy,
	s.p50_ms, s.p90_ms, s.p95_ms, s.p99_ms, s.missed_vsync, s.high_input_latency, s.slow_ui_thread,
	s.slow_bitmap_upload, s.slow_issue_draw, s.missed_deadline, s.missed_deadline_legacy,
	s.timeline_frames, s.app_janky_frames, s.system_janky_frames, s.dropped_frames,
	s.late_acquire_frames, s.bad_desired_present_frames, s.buffer_stuffing, s.app_deadline_missed,
	s.app_resynced_jitter, s.unknown_jank, s.sf_cpu_deadline_missed, s.sf_gpu_deadline_missed,
	s.sf_scheduling, s.display_hal, s.prediction_error
FROM summary_records s JOIN origin_places o ON o.id = s.origin_id;

CREATE VIEW buckets AS
SELECT s.id AS summary_id, 'frame' AS kind, CAST(b.key AS INTEGER) AS label_ms, b.value AS frames
FROM summary_records s, json_each(s.histogram) b
UNION ALL
SELECT s.id, 'gpu', CAST(b.key AS INTEGER), b.value FROM summary_records s, json_each(s.gpu_histogram) b
UNION ALL
SELECT s.id, 'present', CAST(b.key AS INTEGER), b.value FROM summary_records s, json_each(s.present_histogram) b;
