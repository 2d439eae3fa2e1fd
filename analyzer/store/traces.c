#include "analyzer/store/traces.h"

#include "analyzer/store/json_number.h"
#include "analyzer/store/sql.h"

static int64_t id_of(int64_t process_id, int64_t number)
{
	return trace_ids_of(process_id).first_id + number;
}

struct trace_cursor store_add_trace_process(struct store *store, int64_t capture_id,
					    const struct trace_process *process)
{
	int64_t id = sql_insert(
		store, "INSERT INTO trace_process_records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		SQL_ARGS(sql_int(capture_id), sql_text(process->package), sql_text(process->process),
			 sql_int(process->pid), sql_int(process->tids[MAIN_THREAD]),
			 sql_int(process->tids[RENDER_THREAD]), sql_text(frame_rule_infos[process->rule].name),
			 sql_int(process->trace_start_ns), sql_int(process->trace_end_ns), sql_int(process->period_ns),
			 sql_int(process->period_basis), sql_int(process->blind_spots)));
	return (struct trace_cursor){ known_or(id, 0), process->trace_start_ns };
}

void store_add_trace_activity(struct store *store, const struct trace_cursor *cursor,
			      const struct trace_activity *activity)
{
	sql_run(store, "INSERT INTO trace_activity_records VALUES (?, ?, ?, ?, ?, ?6, nullif(?, ?6), ?)",
		SQL_ARGS(sql_int(id_of(cursor->process_id, activity->number)), sql_int(activity->thread),
			 sql_int(activity->part), sql_text(cause_infos[activity->cause].name), sql_int(activity->state),
			 sql_text(activity->slice), sql_text(activity->example), sql_text(activity->peer)));
}

static void append_integer(GString *json, int64_t value)
{
	char text[INTEGER_ROOM_BYTES];
	const char *first = put_integer_before(text + sizeof text, value);
	g_string_append_len(json, first, text + sizeof text - first);
}

/*
 * Times as a JSON object, whose keys are numbers of activities or "=" and a slice's name. Frames repeat their steps, so
 * most numbers follow the one before, and such a run shares its key: {"3":[50,61,7],"9":12,"=DrawFrames 74":640}.
 */
struct times_json {
	GString *text;
	int64_t next_number; /* that would go on with the last member; UNKNOWN if none would */
	size_t value_offset; /* of the last member */
};

static struct times_json times_json_of_nothing(void)
{
	return (struct times_json){ g_string_new("{"), UNKNOWN };
}

static void extend_run(struct times_json *json, int64_t time)
{
	GString *text = json->text;
	if (text->str[json->value_offset] == '[')
		g_string_truncate(text, text->len - 1);
	else
		g_string_insert_c(text, (gssize)json->value_offset, '[');
	append_integer(g_string_append_c(text, ','), time);
	g_string_append_c(text, ']');
}

static void append_name_key(GString *text, const char *name)
{
	g_string_append_c(text, '=');
	for (; *name; name++)
		if (*name == '"' || *name == '\\' || (unsigned char)*name < ' ')
			g_string_append_printf(text, "\\u%04x", *name);
		else
			g_string_append_c(text, *name);
}

/* The name serves only if the number is UNKNOWN. */
static void add_time(struct times_json *json, int64_t number, const char *name, int64_t time)
{
	bool goes_on = is_known(number) && number == json->next_number;
	json->next_number = is_known(number) ? number + 1 : UNKNOWN;
	if (goes_on) {
		extend_run(json, time);
		return;
	}
	GString *text = json->text;
	g_string_append(text, text->len > 1 ? ",\"" : "\"");
	if (is_known(number))
		append_integer(text, number);
	else
		append_name_key(text, name);
	json->value_offset = g_string_append(text, "\":")->len;
	append_integer(text, time);
}

static char *times_json_finish(struct times_json *json)
{
	return g_string_free(g_string_append_c(json->text, '}'), false);
}

void store_add_path_times(struct store *store, struct trace_cursor *cursor, const struct path_times *times)
{
	struct times_json json = times_json_of_nothing();
	for (size_t i = 0; i < times->time_count; i++) {
		int64_t time_us = saturating_add(times->times[i].time_ns, NS_PER_US / 2) / NS_PER_US;
		if (time_us)
			add_time(&json, times->times[i].activity, "", time_us);
	}
	g_autofree char *text = times_json_finish(&json);
	const struct core_use *main_use = &times->cores[MAIN_THREAD];
	const struct core_use *render_use = &times->cores[RENDER_THREAD];
	sql_run(store, "INSERT INTO path_time_records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
		SQL_ARGS(sql_int(id_of(cursor->process_id, cursor->path_times)), sql_int(times->pace),
			 sql_int(times->frame_count), sql_int(times->start_ns), sql_int(times->duration_ns),
			 sql_int(times->follows_ns), sql_int(main_use->running_ns), sql_int(main_use->little_ns),
			 sql_int(main_use->mean_khz), sql_int(render_use->running_ns), sql_int(render_use->little_ns),
			 sql_int(render_use->mean_khz), sql_text(text)));
	cursor->path_times++;
}

static char *self_times_json(const struct trace_frame *frame, enum frame_thread thread)
{
	if (!frame->slice_count)
		return NULL;
	struct times_json json = times_json_of_nothing();
	for (const struct self_time *slice = frame->slices; slice < frame->slices + frame->slice_count; slice++)
		if (slice->thread == thread)
			add_time(&json, slice->activity, slice->name, slice->self_ns);
	return times_json_finish(&json);
}

static void add_bars(struct store *store, struct trace_cursor *cursor, const struct trace_frame *frame)
{
	for (size_t i = 0; i < frame->bar_count; i++, cursor->bars++) {
		const struct anatomy_bar *bar = &frame->bars[i];
		sql_run(store,
			"INSERT INTO anatomy_bar_records VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, 'other'), ?, ?, ?)",
			SQL_ARGS(sql_int(id_of(cursor->process_id, cursor->bars)), sql_int(cursor->frames),
				 sql_int(bar->thread), sql_int(bar->start_ns), sql_int(bar->duration_ns),
				 sql_text(bar->name), sql_int(bar->depth), sql_text(cause_infos[bar->cause].name),
				 sql_int(bar->state), sql_int(bar->core), sql_int(bar->is_little)));
	}
}

#define THREAD_TIME_VALUES(times) \
	sql_int((times).state_ns[STATE_RUNNING]), sql_int((times).state_ns[STATE_RUNNABLE]), \
		sql_int((times).state_ns[STATE_SLEEPING]), sql_int((times).state_ns[STATE_UNINTERRUPTIBLE]), \
		sql_int((times).io_wait_ns), sql_int((times).binder_ns)

void store_add_trace_frame(struct store *store, struct trace_cursor *cursor, const struct trace_frame *frame)
{
	g_autofree char *main_json = self_times_json(frame, MAIN_THREAD);
	g_autofree char *render_json = self_times_json(frame, RENDER_THREAD);
	add_bars(store, cursor, frame);
	int64_t id = id_of(cursor->process_id, cursor->frames++);
	sql_run(store, "INSERT INTO trace_frame_records VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(id), sql_int(frame->start_ns - cursor->trace_start_ns), sql_int(frame->duration_ns),
			 sql_int(frame->overrun_ns), sql_int(frame->delay_ns), sql_int(frame->is_janky),
			 sql_int(frame->pace),
			 sql_text(frame->cause == NO_CAUSE ? NULL : cause_infos[frame->cause].name),
			 THREAD_TIME_VALUES(frame->threads[MAIN_THREAD]),
			 THREAD_TIME_VALUES(frame->threads[RENDER_THREAD]), sql_text(main_json), sql_text(render_json),
			 sql_int(frame->bar_count ? frame->deadline_ns : UNKNOWN)));
}

/* A database is a file like any other, so what it holds must still give a valid enum. */
static unsigned take_below(struct sql_rows *rows, unsigned limit)
{
	return (unsigned)((uint64_t)sql_take_int(rows) % limit);
}

GArray *store_load_trace_processes(struct store *store, int64_t capture_id, GStringChunk *strings)
{
	GArray *processes = g_array_new(false, false, sizeof(struct stored_trace_process));
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT id, package, process, pid, main_tid, render_tid, rule, trace_start_ns, trace_end_ns, period_ns,"
		" period_basis, blind_spots FROM trace_process_records WHERE origin_id = ? ORDER BY id",
		SQL_ARGS(sql_int(capture_id)));
	while (sql_next(&rows)) {
		struct stored_trace_process stored = { sql_take_int(&rows) };
		struct trace_process *process = &stored.process;
		process->package = sql_take_name(&rows, strings);
		process->process = sql_take_name(&rows, strings);
		process->pid = sql_take_int(&rows);
		for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
			process->tids[thread] = sql_take_int(&rows);
		process->rule = frame_rule_named(sql_take_text(&rows));
		process->trace_start_ns = sql_take_int(&rows);
		process->trace_end_ns = sql_take_int(&rows);
		process->period_ns = sql_take_int(&rows);
		process->period_basis = take_below(&rows, PERIOD_ASSUMED + 1);
		process->blind_spots = sql_take_int(&rows);
		g_array_append_val(processes, stored);
	}
	return processes;
}

GArray *store_number_activities(struct store *store, int64_t process_id, struct activities *activities)
{
	GArray *numbers = g_array_new(false, false, sizeof(int64_t));
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT thread, part, cause, state, slice, ifnull(example, slice), peer FROM trace_activity_records"
		" WHERE id" SQL_IN_RANGE " ORDER BY id",
		SQL_RANGE_ARGS(trace_ids_of(process_id)));
	while (sql_next(&rows)) {
		struct trace_activity activity = { 0 };
		activity.thread = take_below(&rows, FRAME_THREAD_COUNT);
		activity.part = take_below(&rows, PATH_DELAY + 1);
		activity.cause = trace_cause_named(sql_take_text(&rows));
		activity.state = take_below(&rows, THREAD_STATE_COUNT);
		activity.slice = sql_take_text(&rows);
		activity.example = sql_take_text(&rows);
		activity.peer = sql_take_text(&rows);
		int64_t number = activities_number(activities, &activity);
		g_array_append_val(numbers, number);
	}
	return numbers;
}

/* Reads what struct times_json wrote. */
static void parse_times(struct span json, const GArray *numbers, GArray *times)
{
	g_array_set_size(times, 0);
	span_take_prefix(&json, "{");
	int64_t first;
	while (span_take_prefix(&json, "\"") && span_take_i64(&json, &first) && span_take_prefix(&json, "\":")) {
		span_take_prefix(&json, "[");
		int64_t time_us;
		for (uint64_t stored = (uint64_t)first; span_take_i64(&json, &time_us); stored++) {
			span_take_prefix(&json, "]");
			span_take_prefix(&json, ",");
			if (stored >= numbers->len)
				continue;
			struct activity_time time = { g_array_index(numbers, int64_t, stored),
						      CLAMP(time_us, 0, PLAUSIBLE_LIMIT / NS_PER_US) * NS_PER_US };
			g_array_append_val(times, time);
		}
	}
}

void store_each_path_times(struct store *store, int64_t process_id, const GArray *numbers, bool are_slow,
			   void (*visit)(const struct path_times *times, void *context), void *context)
{
	g_autoptr(GArray) each = g_array_new(false, false, sizeof(struct activity_time));
	struct id_range ids = trace_ids_of(process_id);
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store, "SELECT * FROM path_time_records WHERE id" SQL_IN_RANGE " AND (pace = ?3) = ?4 ORDER BY id",
		SQL_ARGS(sql_int(ids.first_id), sql_int(ids.count), sql_int(PACE_SLOW), sql_int(are_slow)));
	while (sql_next(&rows)) {
		sql_take_int(&rows);
		struct path_times times = { take_below(&rows, FRAME_PACE_COUNT) };
		times.frame_count = sql_take_int(&rows);
		times.start_ns = sql_take_int(&rows);
		times.duration_ns = sql_take_int(&rows);
		times.follows_ns = sql_take_int(&rows);
		for (struct core_use *use = times.cores; use < times.cores + FRAME_THREAD_COUNT; use++) {
			use->running_ns = sql_take_int(&rows);
			use->little_ns = sql_take_int(&rows);
			use->mean_khz = sql_take_int(&rows);
		}
		parse_times(sql_take_blob(&rows), numbers, each);
		times.times = (void *)each->data;
		times.time_count = each->len;
		visit(&times, context);
	}
}

static struct anatomy_bar take_bar(struct sql_rows *rows, GStringChunk *strings)
{
	struct anatomy_bar bar = { take_below(rows, FRAME_THREAD_COUNT) };
	bar.start_ns = sql_take_int(rows);
	bar.duration_ns = sql_take_int(rows);
	bar.name = sql_take_name(rows, strings);
	bar.depth = sql_take_int(rows);
	bar.cause = trace_cause_named(sql_take_text(rows));
	bar.state = take_below(rows, THREAD_STATE_COUNT);
	bar.core = sql_take_int(rows);
	bar.is_little = sql_take_int(rows);
	return bar;
}

GArray *store_load_anatomies(struct store *store, int64_t process_id, int64_t trace_start_ns, GStringChunk *strings,
			     GArray *bars)
{
	GArray *frames = g_array_new(false, false, sizeof(struct trace_frame));
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT b.thread, b.start_ns, b.duration_ns, name, depth, b.cause, state, core, is_little,"
		" frame_number, f.start_ns, f.duration_ns, overrun_ns, deadline_ns, delay_ns, is_janky, f.cause"
		" FROM anatomy_bar_records b JOIN trace_frame_records f ON f.id = ?1 + frame_number"
		" WHERE b.id" SQL_IN_RANGE " ORDER BY b.id",
		SQL_RANGE_ARGS(trace_ids_of(process_id)));
	g_array_set_size(bars, 0);
	for (int64_t last_number = UNKNOWN; sql_next(&rows);) {
		struct anatomy_bar bar = take_bar(&rows, strings);
		g_array_append_val(bars, bar);
		int64_t number = sql_take_int(&rows);
		struct trace_frame frame = { wrapping_add(trace_start_ns, sql_take_int(&rows)), .pace = PACE_SLOW };
		frame.duration_ns = sql_take_int(&rows);
		frame.overrun_ns = sql_take_int(&rows);
		frame.deadline_ns = sql_take_int(&rows);
		frame.delay_ns = sql_take_int(&rows);
		frame.is_janky = sql_take_int(&rows);
		const char *cause = sql_take_text(&rows);
		frame.cause = cause ? trace_cause_named(cause) : NO_CAUSE;
		if (!frames->len || number != last_number)
			g_array_append_val(frames, frame);
		g_array_index(frames, struct trace_frame, frames->len - 1).bar_count++;
		last_number = number;
	}
	const struct anatomy_bar *next = (void *)bars->data;
	for (guint i = 0; i < frames->len; i++) {
		g_array_index(frames, struct trace_frame, i).bars = next;
		next += g_array_index(frames, struct trace_frame, i).bar_count;
	}
	return frames;
}

int64_t store_count_unexplained_frames(struct store *store, int64_t process_id)
{
	const char *sql =
		"SELECT (SELECT ifnull(max(id) - ?1 + 1, 0) FROM trace_frame_records WHERE id" SQL_IN_RANGE ")"
		" - ifnull(sum(frame_count), 0) FROM path_time_records WHERE id" SQL_IN_RANGE;
	return known_or(sql_scalar(store, sql, SQL_RANGE_ARGS(trace_ids_of(process_id))), 0);
}

int64_t store_count_late_starts(struct store *store, int64_t process_id, int64_t first_ns, int64_t last_ns)
{
	struct id_range ids = trace_ids_of(process_id);
	return known_or(sql_scalar(store,
				   "SELECT count(*) FROM trace_frame_records WHERE id" SQL_IN_RANGE
				   " AND pace = ?3 AND NOT is_janky"
				   " AND start_ns + (SELECT trace_start_ns FROM trace_process_records WHERE id = ?4) "
				   "BETWEEN ?5 AND ?6",
				   SQL_ARGS(sql_int(ids.first_id), sql_int(ids.count), sql_int(PACE_SLOW),
					    sql_int(process_id), sql_int(MAX(first_ns, 0)), sql_int(last_ns))),
			0);
}
