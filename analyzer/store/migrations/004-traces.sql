-- What the threads of a trace did in its frames. analyzer/model/trace_frame.h describes the records and their numbers.

CREATE TABLE atrace_rows (
	trace_time INTEGER NOT NULL,  -- the start of doFrame; ns on the trace's clock
	length_ns INTEGER NOT NULL,
	start_time INTEGER NOT NULL,  -- the same on the monotonic clock, if the trace has that; ns after trace_time
	period_ns INTEGER,            -- of the display, if the trace shows it
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);

DROP VIEW other_frames;

-- Private: the kinds besides framestats, in the few columns that they fill.
CREATE VIEW other_frames (
	run, device, scenario, iteration, path, table_line, source, package, process, pid, window_name, window_id,
	first_row_id, last_row_id, line_offset, verdict, duration_ns, janky, start_ns, overrun_ns,
	draw_ns, prepare_ns, process_ns, execute_ns,
	present_time, period_ns, desired_present_time, frame_ready_time,
	vsync_id, deadline, jank_type, present_type, is_buffer, trace_time_ns
) AS
SELECT t.*, line_offset, verdict, duration_ns, verdict, NULL, NULL,
	draw_ns, prepare_ns, process_ns, execute_ns,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN stage_table_rows ON kind = 'stage-table' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, overrun_ns > 0, NULL, overrun_ns,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN macrobenchmark_rows ON kind = 'macrobenchmark' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, NULL, present_time, NULL,
	NULL, NULL, NULL, NULL,
	present_time, period_ns, present_time + desired_present_time, present_time + frame_ready_time,
	NULL, NULL, NULL, NULL, NULL, NULL
FROM chunk_places t CROSS JOIN sf_latency_rows ON kind = 'sf-latency' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, CASE WHEN verdict <= 1 THEN verdict END,
	packet_time + start_time, CASE WHEN verdict <= 1 THEN end_time - deadline END,
	NULL, NULL, NULL, NULL,
	packet_time + present_time, NULL, NULL, NULL,
	token, packet_time + deadline, jank_type, present_type, is_buffer, packet_time + boot_time
FROM chunk_places t CROSS JOIN perfetto_rows ON kind = 'perfetto' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT t.*, line_offset, verdict, duration_ns, verdict, trace_time + start_time, NULL,
	NULL, NULL, NULL, NULL,
	NULL, period_ns, NULL, NULL,
	NULL, NULL, NULL, NULL, NULL, trace_time
FROM chunk_places t CROSS JOIN atrace_rows ON kind = 'atrace' AND id BETWEEN first_row_id AND last_row_id;

-- One process of one trace. In the four tables after it, an id is (its id << 24) + a number from 0, so they need no index.
CREATE TABLE trace_process_records (
	id INTEGER PRIMARY KEY,
	origin_id INTEGER NOT NULL,
	package TEXT,
	process TEXT,
	pid INTEGER NOT NULL,
	main_tid INTEGER,
	render_tid INTEGER,
	rule TEXT NOT NULL,                -- how its frames were found
	trace_start_ns INTEGER NOT NULL,   -- the trace's first and last event
	trace_end_ns INTEGER NOT NULL,
	period_ns INTEGER NOT NULL,
	period_basis INTEGER NOT NULL,     -- 0 given, 1 the vsync counter, 2 the spacing of frames, 3 assumed
	blind_spots INTEGER NOT NULL       -- a bit for each thing that the trace cannot tell
);
CREATE INDEX trace_process_records_by_origin ON trace_process_records (origin_id);

-- One thing that a thread can be doing.
CREATE TABLE trace_activity_records (
	id INTEGER PRIMARY KEY,
	thread INTEGER NOT NULL,  -- 0 main, 1 render
	part INTEGER NOT NULL,    -- 0 on the critical path, 1 off it, 2 on it but outside the frame's own slices
	cause TEXT NOT NULL,
	state INTEGER NOT NULL,   -- 0 unknown, 1 running, 2 runnable, 3 sleeping, 4 uninterruptible
	slice TEXT NOT NULL,      -- the innermost, with ids and numbers folded
	example TEXT,             -- one such name as written, if that differs
	peer TEXT                 -- whom it ran behind, called or was woken by
);

-- The time in each activity: of one slow frame, or added up over several frames of another pace.
CREATE TABLE path_time_records (
	id INTEGER PRIMARY KEY,
	pace INTEGER NOT NULL,         -- 0 smooth, 1 slow, 2 late in the compositor, 3 late but not janky
	frame_count INTEGER NOT NULL,
	start_ns INTEGER NOT NULL,     -- this and the next are of the first frame
	duration_ns INTEGER NOT NULL,
	follows_ns INTEGER,            -- the start of the slow frame that filled the buffer queue
	main_running_ns INTEGER NOT NULL,  -- these six are of the time on the critical path
	main_little_ns INTEGER NOT NULL,
	main_mean_khz INTEGER,
	render_running_ns INTEGER NOT NULL,
	render_little_ns INTEGER NOT NULL,
	render_mean_khz INTEGER,
	times_us TEXT NOT NULL         -- a JSON object, by the activity's number
);

CREATE TABLE trace_frame_records (
	id INTEGER PRIMARY KEY,
	start_ns INTEGER NOT NULL,     -- after the trace's start
	duration_ns INTEGER NOT NULL,
	overrun_ns INTEGER,
	delay_ns INTEGER NOT NULL,     -- from when it was due until it started
	is_janky INTEGER NOT NULL,
	pace INTEGER NOT NULL,         -- as above, or 4 where events are missing
	cause TEXT,
	main_running_ns INTEGER,       -- over the whole doFrame
	main_runnable_ns INTEGER,
	main_sleeping_ns INTEGER,
	main_uninterruptible_ns INTEGER,
	main_io_wait_ns INTEGER,
	main_binder_ns INTEGER,
	render_running_ns INTEGER,     -- over the whole DrawFrame
	render_runnable_ns INTEGER,
	render_sleeping_ns INTEGER,
	render_uninterruptible_ns INTEGER,
	render_io_wait_ns INTEGER,
	render_binder_ns INTEGER,
	main_self_ns TEXT,             -- a JSON object, by "=" and a slice's name, or by an activity that has the name
	render_self_ns TEXT,
	deadline_ns INTEGER            -- after its start; only if it has an anatomy
);

-- The anatomy of a process's worst few frames: slices, and stretches in one state.
CREATE TABLE anatomy_bar_records (
	id INTEGER PRIMARY KEY,
	frame_number INTEGER NOT NULL,
	thread INTEGER NOT NULL,
	start_ns INTEGER NOT NULL,     -- after the frame's start
	duration_ns INTEGER NOT NULL,
	name TEXT,                     -- NULL for a state
	depth INTEGER NOT NULL,
	cause TEXT,
	state INTEGER NOT NULL,
	core INTEGER,
	is_little INTEGER NOT NULL
);

-- Private: each process with its labels, and the ids of what belongs to it.
CREATE VIEW trace_process_places AS
SELECT p.*, o.run_id, o.run, o.device, o.scenario, o.iteration, o.path,
	p.id << 24 AS first_id, (p.id << 24) + 16777215 AS last_id
FROM trace_process_records p JOIN origin_places o ON o.id = p.origin_id;

-- Private: a frame that two traces hold is shown once, with the first of their paths.
CREATE VIEW repeated_trace_frames AS
SELECT later.id || ' ' || (first.trace_start_ns + f.start_ns) || ' ' || f.duration_ns AS identity
FROM trace_process_places first JOIN trace_process_places later
	ON later.pid = first.pid AND later.run_id = first.run_id AND later.device IS first.device
	AND later.trace_start_ns <= first.trace_end_ns AND later.trace_end_ns >= first.trace_start_ns
	AND (first.path, first.id) < (later.path, later.id)
	CROSS JOIN trace_frame_records f ON f.id BETWEEN first.first_id AND first.last_id;

CREATE VIEW trace_frames AS
SELECT p.run, p.device, p.scenario, p.iteration, p.path, f.id, p.package, p.process, p.pid, p.main_tid, p.render_tid,
	p.rule, p.trace_start_ns + f.start_ns AS trace_time_ns, f.duration_ns, f.overrun_ns, f.delay_ns,
	f.is_janky AS janky, f.cause,
	f.main_running_ns, f.main_runnable_ns, f.main_sleeping_ns, f.main_uninterruptible_ns, f.main_io_wait_ns,
	f.main_binder_ns, f.render_running_ns, f.render_runnable_ns, f.render_sleeping_ns, f.render_uninterruptible_ns,
	f.render_io_wait_ns, f.render_binder_ns
FROM trace_process_places p JOIN trace_frame_records f ON f.id BETWEEN p.first_id AND p.last_id AND p.id = f.id >> 24
WHERE p.id || ' ' || (p.trace_start_ns + f.start_ns) || ' ' || f.duration_ns NOT IN repeated_trace_frames;

CREATE VIEW frame_slices AS
SELECT t.run, t.device, t.scenario, t.iteration, t.path, t.package, t.pid, t.id AS frame_id, threads.name AS thread,
	CASE WHEN s.key LIKE '=%' THEN substr(s.key, 2) ELSE
		(SELECT ifnull(example, slice) FROM trace_activity_records WHERE id = (t.id >> 24 << 24) + s.key)
	END AS name,
	s.value AS self_ns
FROM trace_frames t CROSS JOIN trace_frame_records f ON f.id = t.id AND f.main_self_ns NOTNULL
	CROSS JOIN (SELECT 'main' AS name UNION ALL SELECT 'render') threads
	CROSS JOIN json_each(CASE threads.name WHEN 'main' THEN f.main_self_ns ELSE f.render_self_ns END) s;
