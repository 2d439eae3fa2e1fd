-- Two views sort their rows once, where they used to search all runs and devices for each row.

DROP VIEW summaries;

-- Private: the summaries that a later dump of their counting period, run and device includes.
CREATE VIEW superseded_summaries AS
SELECT id FROM (
	SELECT s.id, row_number() OVER (
		PARTITION BY s.period, o.run_id, o.device ORDER BY s.rank_major DESC, s.rank_minor DESC, s.id DESC
	) AS place
	FROM summary_records s JOIN origin_places o ON o.id = s.origin_id
) WHERE place > 1;

CREATE VIEW summaries AS
SELECT s.id, o.run, o.device, o.scenario, o.iteration, o.path, s.line, s.source,
	s.id IN superseded_summaries AS superseded,
	s.package, s.process, s.pid, s.window_name, s.window_id, s.version_code, s.uptime_ms, s.stats_since_ns,
	s.start_unix_ms, s.end_unix_ms, s.total_frames, s.janky_frames, s.janky_frames_legacy,
	s.p50_ms, s.p90_ms, s.p95_ms, s.p99_ms, s.missed_vsync, s.high_input_latency, s.slow_ui_thread,
	s.slow_bitmap_upload, s.slow_issue_draw, s.missed_deadline, s.missed_deadline_legacy,
	s.timeline_frames, s.app_janky_frames, s.system_janky_frames, s.dropped_frames,
	s.late_acquire_frames, s.bad_desired_present_frames, s.buffer_stuffing, s.app_deadline_missed,
	s.app_resynced_jitter, s.unknown_jank, s.sf_cpu_deadline_missed, s.sf_gpu_deadline_missed,
	s.sf_scheduling, s.display_hal, s.prediction_error
FROM summary_records s JOIN origin_places o ON o.id = s.origin_id;

DROP VIEW repeated_trace_frames;

-- Private: the processes that another trace holds too, at the same time. Only their frames can be repeats.
CREATE VIEW overlapping_trace_processes AS
SELECT * FROM (
	SELECT *, trace_start_ns <= max(trace_end_ns) OVER (by_start ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
		OR trace_end_ns >= lead(trace_start_ns) OVER by_start AS overlaps
	FROM trace_process_places WINDOW by_start AS (PARTITION BY run_id, device, pid ORDER BY trace_start_ns, id)
) WHERE overlaps;

-- Private: a frame that two traces hold is shown once, with the first of their paths. These are the other copies.
CREATE VIEW repeated_trace_frames AS
SELECT id FROM (
	SELECT f.id, rank() OVER (
		PARTITION BY p.run_id, p.device, p.pid, p.trace_start_ns + f.start_ns, f.duration_ns ORDER BY p.path, p.id
	) AS place
	FROM overlapping_trace_processes p CROSS JOIN trace_frame_records f ON f.id BETWEEN p.first_id AND p.last_id
) WHERE place > 1;

DROP VIEW trace_frames;

CREATE VIEW trace_frames AS
SELECT p.run, p.device, p.scenario, p.iteration, p.path, f.id, p.package, p.process, p.pid, p.main_tid, p.render_tid,
	p.rule, p.trace_start_ns + f.start_ns AS trace_time_ns, f.duration_ns, f.overrun_ns, f.delay_ns,
	f.is_janky AS janky, f.cause,
	f.main_running_ns, f.main_runnable_ns, f.main_sleeping_ns, f.main_uninterruptible_ns, f.main_io_wait_ns,
	f.main_binder_ns, f.render_running_ns, f.render_runnable_ns, f.render_sleeping_ns, f.render_uninterruptible_ns,
	f.render_io_wait_ns, f.render_binder_ns
FROM trace_process_places p JOIN trace_frame_records f ON f.id BETWEEN p.first_id AND p.last_id AND p.id = f.id >> 24
WHERE f.id NOT IN repeated_trace_frames;

-- A cache: the report of a large run, as `gfxreport report` shows it. Any row may be deleted.
CREATE TABLE report_records (
	run_id INTEGER PRIMARY KEY,
	checksum INTEGER NOT NULL,  -- of the packed bytes, the build that packed them, and the run's name and root
	packed BLOB NOT NULL
);

-- In times_us, main_self_ns and render_self_ns a value may be an array: the times of that activity and the next ones.
DROP VIEW frame_slices;

CREATE VIEW frame_slices AS
SELECT t.run, t.device, t.scenario, t.iteration, t.path, t.package, t.pid, t.id AS frame_id, threads.name AS thread,
	CASE WHEN m.key LIKE '=%' THEN substr(m.key, 2) ELSE
		(SELECT ifnull(example, slice) FROM trace_activity_records
			WHERE id = (t.id >> 24 << 24) + m.key + ifnull(s.key, 0))
	END AS name,
	s.value AS self_ns
FROM trace_frames t CROSS JOIN trace_frame_records f ON f.id = t.id AND f.main_self_ns NOTNULL
	CROSS JOIN (SELECT 'main' AS name UNION ALL SELECT 'render') threads
	CROSS JOIN json_each(CASE threads.name WHEN 'main' THEN f.main_self_ns ELSE f.render_self_ns END) m
	CROSS JOIN json_each(m.value) s;
