#include "reports/html/timelines.h"

#include "analyzer/results/gate/candidate_entries.h"
#include "analyzer/results/series/load_series.h"
#include "analyzer/results/series/session_events.h"
#include "analyzer/rules/causes/stage.h"
#include "reports/charts/captions.h"
#include "reports/charts/frame_panel.h"
#include "reports/charts/stage_colors.h"
#include "reports/html/packed_frames.h"
#include "reports/html/timeline_causes.h"
#include "reports/wording/cpu.h"

#include <math.h>

/* An entry that gets a timeline. */
struct source_entry {
	const struct report *report;
	const struct app *app;
	const char *baseline_name; /* of the side, for an entry of a comparison's baseline; else NULL */
};

struct writer {
	GArray *entries; /* of struct source_entry */
	int64_t frames;
	int64_t traced_frames;
	struct name_list names;
};

/* What the page's switches choose between, by the names that the address gives them. */
static json_t *json_of_switches(const struct app *app, const char *baseline_name)
{
	const char *const *labels = app->key.labels.values;
	g_autofree char *run =
		baseline_name ? g_strconcat(baseline_name, " (baseline)", NULL) : g_strdup(labels[LABEL_RUN]);
	return json_pack("{so so so so so so so}", "app", json_of_name(app_title(app)), "window",
			 json_of_name(app->key.window_name), "source", json_of_name(source_name(app->key.source)),
			 "run", json_of_name(run), "device", json_of_name(labels[LABEL_DEVICE]), "scenario",
			 json_of_name(labels[LABEL_SCENARIO]), "iteration", json_of_name(labels[LABEL_ITERATION]));
}

char *timeline_address(const struct app *app)
{
	json_auto_t *switches = json_of_switches(app, NULL);
	GString *address = g_string_new(NULL);
	const char *name;
	json_t *value;
	json_object_foreach(switches, name, value)
	{
		if (!json_string_length(value))
			continue;
		g_string_append_printf(address, "%s%s=", address->len ? "&" : "", name);
		g_string_append_uri_escaped(address, json_string_value(value), NULL, false);
	}
	return g_string_free(address, false);
}

/* A session's positions start at its first shown row, and the page's at the iteration's first. */
static json_t *json_of_position(const struct session *session, double position)
{
	return json_real(round((session->skipped_s + position) * 1e6) / 1e6);
}

static json_t *json_of_gaps(const struct session *session)
{
	json_t *gaps = json_array();
	FOR_EACH(const struct poll_gap, gap, session->gaps)
		json_array_append_new(gaps,
				      json_pack("[ooI]", json_of_position(session, gap->from),
						json_of_position(session, gap->to), (json_int_t)gap->lost_frames));
	return gaps;
}

static json_t *json_of_events(const struct session *session, const GArray *events, struct name_list *names)
{
	json_t *list = json_array();
	FOR_EACH(const struct frame_event, event, events) {
		struct session_event placed;
		if (!place_event(session, session->length, event, &placed))
			continue;
		guint title = name_index(names, event_kinds[event->kind].title);
		json_array_append_new(list, json_pack("[ooIiib]", json_of_position(session, placed.from),
						      json_of_position(session, placed.to),
						      (json_int_t)whole_us(event->duration_ns), title,
						      name_index(names, event->name), event->kind == EVENT_ANR));
	}
	return list;
}

static json_t *json_of_loads(const struct session *session, const struct load_series *loads)
{
	json_t *spans = json_array();
	FOR_EACH(const struct load_span, span, loads->spans)
		json_array_append_new(spans, json_pack("[oo]", json_of_position(session, fmax(span->from, 0)),
						       json_of_position(session, fmin(span->to, session->length))));
	json_t *lines = json_array();
	for (const struct load_line *line = loads->lines; line < loads->lines + loads->line_count; line++) {
		json_t *values = json_array();
		FOR_EACH(const float, value, line->values)
			json_array_append_new(values,
					      isfinite(*value) ? json_real(round(*value * 10.0) / 10) : json_null());
		json_array_append_new(
			lines, json_pack("{so so}", "name",
					 json_of_name(line->process ? process_title(line->process) : "whole machine"),
					 "pct", values));
	}
	return json_pack("{so so sb ss?}", "spans", spans, "lines", lines, "isMerged", loads->is_merged, "doubt",
			 loads->recording->alignment == ALIGNMENT_EXACT ? NULL : loads->recording->alignment_reason);
}

static void set_unless_empty(json_t *object, const char *key, json_t *array)
{
	if (json_array_size(array))
		json_object_set(object, key, array);
	json_decref(array);
}

static json_t *json_of_sessions(struct writer *writer, const struct report *report, const struct frame_series *series,
				const GArray *events)
{
	json_t *list = json_array();
	for (guint i = 0; i < series->sessions->len; i++) {
		const struct session *session = &g_array_index(series->sessions, struct session, i);
		g_autofree char *name = session_name(session);
		json_t *object = json_pack("{so si so}", "name", json_of_name(name), "count",
					   series_session_start(series, i + 1) - series_session_start(series, i), "end",
					   json_of_position(session, session->length));
		set_unless_empty(object, "gaps", json_of_gaps(session));
		set_unless_empty(object, "events", json_of_events(session, events, &writer->names));
		AUTO_CLEAR(load_series) loads =
			load_series_of(report, session, (double)session->frames / (double)writer->frames);
		if (loads.recording)
			json_object_set_new(object, "cpu", json_of_loads(session, &loads));
		json_array_append_new(list, object);
	}
	return list;
}

static json_t *json_of_stages(const struct frame_kind *kind)
{
	json_t *stages = json_array();
	for (int i = 0; i < kind->stage_count; i++)
		json_array_append_new(stages, json_pack("{ss ss sb}", "name", kind->stage_names[i], "color",
							phrase_printf("#%06x", stage_color(kind, i) >> 8).text,
							"isWait", stage_is_wait(kind, i)));
	return stages;
}

static json_t *json_of_timeline(struct writer *writer, const struct source_entry *entry)
{
	const struct app *app = entry->app;
	AUTO_CLEAR(frame_series) series = frame_series_of(entry->report, app, series_limits_for(writer->frames));
	struct refresh_line refresh = refresh_line_of(app);
	g_autofree char *basis = rows_caption(app);
	json_t *object =
		json_pack("{so so ss sb sf sf ss so so}", "switches", json_of_switches(app, entry->baseline_name),
			  "basis", json_of_name(basis), "quantity", duration_title(app).text, "hasTimes",
			  app->rows.kind->start_cell != NO_CELL, "start", ns_to_s(entry->report->request.rows.from_ns),
			  "intervalMs", refresh.interval_ms, "intervalLabel", refresh_line_label(&refresh).text,
			  "stages", json_of_stages(app->rows.kind), "causes", json_of_timeline_causes(app));
	if (app->why) {
		AUTO_CLEAR(traced_frames) traced = traced_frames_of(
			&series, entry->report->catalog, (double)app->rows.frames / (double)writer->traced_frames);
		json_object_set_new(object, "traced", json_of_traced_frames(app->why, &traced, &writer->names));
		json_object_set_new(object, "tracedLeftOut", json_integer(traced.left_out));
		json_object_set_new(object, "anatomiesLeftOut", json_integer(traced.anatomies_left_out));
	}
	g_autoptr(GArray) events = entry_events(entry->report, app);
	if (events->len == MAX_EVENTS_BESIDE_FRAMES)
		json_object_set_new(object, "eventLimit", json_integer(events->len));
	json_object_set_new(object, "sessions", json_of_sessions(writer, entry->report, &series, events));
	json_object_set_new(object, "frames", json_of_packed_frames(&series));
	json_object_set_new(object, "details", json_of_packed_details(&series, &writer->names));
	return object;
}

static void add_entry(struct writer *writer, struct source_entry entry)
{
	if (!has_timeline(entry.app))
		return;
	g_array_append_val(writer->entries, entry);
	writer->frames += entry.app->rows.frames;
	writer->traced_frames += entry.app->why ? entry.app->rows.frames : 0;
}

static const struct app *gate_baseline_of(const struct comparison *comparison, const struct app *app)
{
	for (guint i = 0; comparison && i < comparison->pairs->len; i++) {
		const struct pair *pair = comparison->pairs->pdata[i];
		if (is_in_candidate(app, pair))
			return pair_app(pair, BASELINE);
	}
	return NULL;
}

static const struct app *run_before(const struct report *report, const struct app *app)
{
	const struct app *latest = NULL;
	FOR_EACH(const struct run, run, report->catalog->runs) {
		struct app_key key = app->key;
		if (g_strcmp0(run->name, key.labels.values[LABEL_RUN]) == 0)
			return latest;
		key.labels.values[LABEL_RUN] = run->name;
		latest = g_tree_lookup(report->apps_by_key, &key) ?: latest;
	}
	return NULL;
}

static json_t *json_of_index(const struct writer *writer, const struct app *app)
{
	for (guint i = 0; app && i < writer->entries->len; i++)
		if (g_array_index(writer->entries, struct source_entry, i).app == app)
			return json_integer(i);
	return json_null();
}

json_t *json_of_timelines(const struct report *report, const struct comparison *comparison)
{
	g_autoptr(GArray) entries = g_array_new(false, false, sizeof(struct source_entry));
	struct writer writer = { entries, .names = name_list_empty() };
	FOR_EACH_POINTER(const struct app, app, report->apps)
		add_entry(&writer, (struct source_entry){ report, app });
	for (guint i = 0; comparison && i < comparison->pairs->len; i++) {
		const struct pair *pair = comparison->pairs->pdata[i];
		const struct side *side = comparison->sides[BASELINE];
		if (!member_is_by_day(pair->members[BASELINE]))
			add_entry(&writer, (struct source_entry){ side->pooled, pair_app(pair, BASELINE), side->name });
	}
	json_t *timelines = json_array();
	FOR_EACH(const struct source_entry, entry, entries) {
		json_t *timeline = json_of_timeline(&writer, entry);
		const struct app *baseline = entry->baseline_name ? NULL : gate_baseline_of(comparison, entry->app) ?: run_before(report, entry->app);
		json_object_set_new(timeline, "baseline", json_of_index(&writer, baseline));
		json_array_append_new(timelines, timeline);
	}
	json_t *data = json_pack("{so sO}", "timelines", timelines, "names", writer.names.names);
	name_list_clear(&writer.names);
	return data;
}
