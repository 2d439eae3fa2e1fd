-- Frames, each kept once. analyzer/track.h explains tracks, tables and chunks.

CREATE TABLE track_records (
	id INTEGER PRIMARY KEY,
	run_id INTEGER NOT NULL,
	identity INTEGER NOT NULL,  -- a hash of the device, the kind, the process and the window
	kind TEXT NOT NULL,
	is_positional INTEGER NOT NULL,  -- its keys are places in one file
	package TEXT,
	process TEXT,
	pid INTEGER,
	window_name TEXT,
	window_id TEXT,
	plan BLOB  -- a cache: how the frames are replayed, and the last frame that this rests on
);
CREATE UNIQUE INDEX track_records_by_identity ON track_records (run_id, identity);

CREATE TABLE table_records (
	id INTEGER PRIMARY KEY,
	track_id INTEGER NOT NULL,
	origin_id INTEGER NOT NULL,
	line INTEGER,                  -- of the first row
	time_ns INTEGER NOT NULL,      -- of the dump
	period INTEGER NOT NULL,       -- as in summary_records; 0 without a summary
	summary_id INTEGER,
	process_summary_id INTEGER,
	printed_frames INTEGER,        -- the total of the summary that gives the period
	row_count INTEGER NOT NULL,
	finished_rows INTEGER NOT NULL,
	lost_frames INTEGER NOT NULL,  -- derived: counted since the dump before, but never printed
	first_order INTEGER NOT NULL,  -- the keys of the first and the last row
	first_tiebreak INTEGER NOT NULL,
	last_order INTEGER NOT NULL,
	last_tiebreak INTEGER NOT NULL,
	unfinished_keys BLOB           -- packed keys of the rows that this dump prints unfinished
);
CREATE INDEX table_records_by_time ON table_records (track_id, time_ns);
CREATE INDEX table_records_by_origin ON table_records (origin_id);
CREATE INDEX table_records_with_losses ON table_records (lost_frames) WHERE lost_frames > 0;

-- The only index of the frames. Its last four columns are a cache, rebuilt whenever the rules change.
CREATE TABLE chunk_records (
	track_id INTEGER NOT NULL,
	first_order INTEGER NOT NULL,
	first_tiebreak INTEGER NOT NULL,
	last_order INTEGER NOT NULL,
	last_tiebreak INTEGER NOT NULL,
	table_id INTEGER NOT NULL,      -- the earliest dump that prints these frames finished
	first_row_id INTEGER NOT NULL,  -- in the table of the track's kind; the other rows follow it, in replay order
	row_count INTEGER NOT NULL,
	unfinished_rows INTEGER NOT NULL,
	state BLOB NOT NULL,    -- the tracker's, before the first frame
	profile BLOB NOT NULL,  -- the counters and histograms that these frames add
	timings BLOB NOT NULL   -- start, duration and verdict of each counted frame
);
CREATE UNIQUE INDEX chunk_records_by_key ON chunk_records (track_id, first_order, first_tiebreak);

-- Each kind of frame has a table: the kind's cells in their order, and the same five last columns.
CREATE TABLE framestats_rows (
	sync_start INTEGER NOT NULL,           -- monotonic ns
	intended_vsync INTEGER NOT NULL,       -- ns after sync_start
	flags INTEGER,
	frame_timeline_vsync_id INTEGER,
	vsync INTEGER,                         -- ns after sync_start
	oldest_input_event INTEGER,
	newest_input_event INTEGER,
	input_event_id INTEGER,
	handle_input_start INTEGER,            -- ns after sync_start
	animation_start INTEGER,               -- ns after sync_start
	perform_traversals_start INTEGER,      -- ns after sync_start
	draw_start INTEGER,                    -- ns after sync_start
	frame_deadline INTEGER,                -- ns after sync_start
	frame_start_time INTEGER,              -- ns after sync_start
	frame_interval INTEGER,
	workload_target INTEGER,
	animation_time INTEGER,                -- ns after sync_start
	animation_counter INTEGER,
	sync_queued INTEGER,                   -- ns after sync_start
	issue_draw_commands_start INTEGER,     -- ns after sync_start
	swap_buffers INTEGER,                  -- ns after sync_start
	frame_completed INTEGER,               -- ns after sync_start
	dequeue_buffer_duration INTEGER,
	queue_buffer_duration INTEGER,
	gpu_completed INTEGER,                 -- ns after sync_start
	swap_buffers_completed INTEGER,        -- ns after sync_start
	display_present_time INTEGER,
	command_submission_completed INTEGER,  -- ns after sync_start
	copy_table_id INTEGER,                 -- the dump whose cells these are, if not the chunk's
	line_offset INTEGER NOT NULL,          -- from the table's line
	verdict INTEGER NOT NULL,              -- derived: 0 smooth, 1 janky, 2 skipped, 3 unfinished, 4 impossible
	duration_ns INTEGER,                   -- derived
	id INTEGER PRIMARY KEY
);

CREATE TABLE stage_table_rows (
	dump_time INTEGER NOT NULL,  -- the dump's Uptime in ns, or without one the table's line
	position INTEGER NOT NULL,
	draw_ns INTEGER,
	prepare_ns INTEGER,
	process_ns INTEGER,
	execute_ns INTEGER,
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);

CREATE TABLE macrobenchmark_rows (
	position INTEGER NOT NULL,     -- within the iteration
	tiebreak INTEGER NOT NULL,     -- always 0
	cpu_time_ns INTEGER NOT NULL,  -- frameDurationCpuMs
	overrun_ns INTEGER,            -- frameOverrunMs
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);

CREATE TABLE sf_latency_rows (
	present_time INTEGER NOT NULL,  -- monotonic ns
	tiebreak INTEGER NOT NULL,      -- always 0
	previous_present_time INTEGER,  -- of the row above in its poll; ns after present_time, like the next two
	desired_present_time INTEGER,
	frame_ready_time INTEGER,
	period_ns INTEGER,              -- of the display, when it was polled
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);

CREATE TABLE perfetto_rows (
	packet_time INTEGER NOT NULL,  -- ns, on the clock that the packet came with
	cookie INTEGER NOT NULL,
	boot_time INTEGER NOT NULL,    -- the start on the boot clock; ns after packet_time, like the next five
	start_time INTEGER NOT NULL,   -- this and the next four are monotonic
	end_time INTEGER,
	expected_start INTEGER,
	deadline INTEGER,
	present_time INTEGER,
	token INTEGER,
	jank_type INTEGER,
	present_type INTEGER,
	is_buffer INTEGER,
	copy_table_id INTEGER,
	line_offset INTEGER NOT NULL,
	verdict INTEGER NOT NULL,
	duration_ns INTEGER,
	id INTEGER PRIMARY KEY
);

-- Private: what the frames of a chunk have in common. The joins' order lets a filter skip whole tracks and chunks.
CREATE VIEW chunk_places AS
SELECT r.name AS run, o.device, o.scenario, o.iteration, o.path, t.line, k.kind,
	k.package, k.process, k.pid, k.window_name, k.window_id,
	c.first_row_id, c.first_row_id + c.row_count - 1 AS last_row_id
FROM track_records k CROSS JOIN run_records r ON r.id = k.run_id CROSS JOIN chunk_records c ON c.track_id = k.id
	CROSS JOIN table_records t ON t.id = c.table_id CROSS JOIN origin_places o ON o.id = t.origin_id;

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
FROM chunk_places t CROSS JOIN perfetto_rows ON kind = 'perfetto' AND id BETWEEN first_row_id AND last_row_id;

CREATE VIEW frames AS
SELECT t.run, t.device, t.scenario, t.iteration, t.path, t.line + f.line_offset AS line, 'framestats' AS source,
	t.package, t.process, t.pid, t.window_name, t.window_id, f.sync_start + f.intended_vsync AS start_ns,
	f.duration_ns, f.verdict <= 1 AS counted, CASE WHEN f.verdict <= 1 THEN f.verdict END AS janky,
	f.flags, f.frame_timeline_vsync_id, f.sync_start + f.intended_vsync AS intended_vsync,
	f.sync_start + f.vsync AS vsync, f.oldest_input_event, f.newest_input_event, f.input_event_id,
	f.sync_start + f.handle_input_start AS handle_input_start,
	f.sync_start + f.animation_start AS animation_start,
	f.sync_start + f.perform_traversals_start AS perform_traversals_start,
	f.sync_start + f.draw_start AS draw_start, f.sync_start + f.frame_deadline AS frame_deadline,
	f.sync_start + f.frame_start_time AS frame_start_time, f.frame_interval, f.workload_target,
	f.sync_start + f.animation_time AS animation_time, f.animation_counter,
	f.sync_start + f.sync_queued AS sync_queued, f.sync_start,
	f.sync_start + f.issue_draw_commands_start AS issue_draw_commands_start,
	f.sync_start + f.swap_buffers AS swap_buffers, f.sync_start + f.frame_completed AS frame_completed,
	f.dequeue_buffer_duration, f.queue_buffer_duration, f.sync_start + f.gpu_completed AS gpu_completed,
	f.sync_start + f.swap_buffers_completed AS swap_buffers_completed, f.display_present_time,
	f.sync_start + f.command_submission_completed AS command_submission_completed,
	NULL AS draw_ns, NULL AS prepare_ns, NULL AS process_ns, NULL AS execute_ns,
	CASE WHEN f.verdict <= 1 THEN f.frame_completed - f.frame_deadline END AS overrun_ns,
	NULL AS jank_type, NULL AS present_type, NULL AS is_buffer, NULL AS trace_time_ns,
	NULL AS desired_present_time, NULL AS frame_ready_time
FROM chunk_places t CROSS JOIN framestats_rows f ON kind = 'framestats' AND id BETWEEN first_row_id AND last_row_id
UNION ALL
SELECT f.run, f.device, f.scenario, f.iteration, f.path, f.table_line + f.line_offset, f.source,
	f.package, f.process, f.pid, f.window_name, f.window_id, f.start_ns, f.duration_ns, f.verdict <= 1, f.janky,
	NULL, f.vsync_id, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, f.deadline, NULL, f.period_ns,
	NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, f.present_time, NULL,
	f.draw_ns, f.prepare_ns, f.process_ns, f.execute_ns, f.overrun_ns,
	f.jank_type, f.present_type, f.is_buffer, f.trace_time_ns, f.desired_present_time, f.frame_ready_time
FROM other_frames f;

-- Private: what was said on import, and what follows from several dumps together.
CREATE VIEW all_diagnostics AS
SELECT file_id, line, severity, topic, message FROM diagnostic_records
UNION ALL
SELECT o.file_id, t.line, 'warning', 0,
	printf('polled too slowly: %,d %s counted since the dump before but overwritten; a dump keeps %d rows',
		t.lost_frames, CASE t.lost_frames WHEN 1 THEN 'frame was' ELSE 'frames were' END, t.row_count)
FROM table_records t JOIN origin_records o ON o.id = t.origin_id WHERE t.lost_frames > 0;

CREATE VIEW diagnostics AS
SELECT f.run, f.device, f.scenario, f.iteration, f.path, d.line, d.severity, d.message
FROM all_diagnostics d JOIN file_places f ON f.id = d.file_id;
