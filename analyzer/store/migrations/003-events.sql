-- Anything on a time line that is not a frame or a CPU sample. Kinds are listed in analyzer/model/event.c.

-- Evidence: one row for each place that prints an event, in the order of its file.
CREATE TABLE event_records (
	origin_id INTEGER NOT NULL,
	kind TEXT NOT NULL,
	source TEXT NOT NULL,                 -- the sort of place: log, event-log, anr-trace and so on
	line INTEGER,
	is_of_earlier_boot INTEGER NOT NULL,
	duration_ns INTEGER,
	pid INTEGER,
	tid INTEGER,
	process TEXT,
	package TEXT,                         -- only where it is not that of the process
	name TEXT,                            -- a component, a method, a handler
	value REAL,                           -- in the unit of its kind
	details TEXT,                         -- a JSON object
	clock TEXT,                           -- local, local-no-year, unix or monotonic; NULL without a time
	time_ns INTEGER,                      -- of its end, as printed. Local time counts as if in UTC, and no year as 2000
	utc_offset_s INTEGER,                 -- only if it was printed
	digest INTEGER NOT NULL               -- of the printed text, which is not kept
);
CREATE INDEX event_records_by_origin ON event_records (origin_id);

-- A cache: each event of a run and device once, with its records joined, its process named and its times worked out.
CREATE TABLE counted_event_records (
	origin_id INTEGER NOT NULL,           -- this, the source and the line are of the record that stands for it
	kind TEXT NOT NULL,
	source TEXT NOT NULL,
	line INTEGER,
	is_of_earlier_boot INTEGER NOT NULL,
	duration_ns INTEGER,
	pid INTEGER,
	tid INTEGER,
	process TEXT,
	package TEXT,
	name TEXT,
	value REAL,
	details TEXT,
	sources INTEGER NOT NULL,             -- a bit for each source that tells of it
	axis INTEGER NOT NULL,                -- 0 local time, 1 the monotonic clock, 2 the lines of its file
	moment INTEGER NOT NULL,              -- of its end on that axis: ms, or a line
	has_year INTEGER NOT NULL,            -- otherwise the year of a local time is a guess
	time_unix_ms INTEGER,                 -- of its end
	start_ns INTEGER,                     -- on the frames' clock
	is_start_approximate INTEGER NOT NULL,
	unit TEXT,
	is_context INTEGER NOT NULL           -- such as the span of a log; the view leaves these out
);
CREATE INDEX counted_event_records_by_origin ON counted_event_records (origin_id);

CREATE VIEW events AS
SELECT o.run, o.device, o.scenario, o.iteration, o.path, e.line, e.kind, e.source, e.package, e.process, e.pid, e.tid,
	CASE e.axis WHEN 0 THEN
		substr(strftime('%Y-%m-%d %H:%M:%f', e.moment / 1000.0, 'unixepoch'), CASE WHEN e.has_year THEN 1 ELSE 6 END)
	END AS local_time,
	e.time_unix_ms, e.start_ns, CASE WHEN e.start_ns NOTNULL THEN e.is_start_approximate END AS start_is_approximate,
	e.duration_ns, e.name, e.value, e.unit, ifnull(e.details, '{}') AS details
FROM counted_event_records e JOIN origin_places o ON o.id = e.origin_id WHERE NOT e.is_context;
