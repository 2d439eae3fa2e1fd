#include "analyzer/results/frames/cautions.h"

#include "analyzer/base/phrase.h"
#include "analyzer/base/search.h"
#include "analyzer/model/kinds/macrobenchmark.h"
#include "analyzer/results/frames/layer_conflicts.h"
#include "analyzer/results/frames/phones.h"
#include "analyzer/results/frames/refresh.h"
#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/reconcile/gains.h"

#define LONG_SPAN_NS (3600 * NS_PER_S)
#define STAGE_CAP_NS (50 * NS_PER_MS)
#define QUIET_SPAN_NS (10 * NS_PER_S)

struct inspection {
	const struct app *app;
	const struct catalog *catalog;
	const GPtrArray *devices; /* from entry_devices() */
};

static const char *package_or_placeholder(const struct app *app)
{
	return app->key.labels.values[LABEL_PACKAGE] ?: "PACKAGE";
}

static char *long_span(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	if (app->counters.longest_span_ns < LONG_SPAN_NS || figures_frames(&app->headline) <= 0)
		return NULL;
	return g_strdup_printf("The counters span %s, not one test. To measure a test, start it with: adb shell "
			       "dumpsys gfxinfo %s reset",
			       phrase_duration(app->counters.longest_span_ns).text, package_or_placeholder(app));
}

static char *startup(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	if (!app->counters.includes_startup || app->counters.longest_span_ns >= LONG_SPAN_NS ||
	    figures_frames(&app->headline) <= 0)
		return NULL;
	return g_strdup("The counters seem to run from the app's start, so they include its slow first frames. Reset "
			"them after start-up, or import polls with --since-first-dump.");
}

const char *own_surface_advice(const struct app *app)
{
	if (app->has_layer_entry)
		return "gfxinfo cannot see what an app draws to its own surface; see the app's SurfaceFlinger entry.";
	return "Either the screen was still, or the app draws to its own surface (game, video, browser, Flutter), "
	       "which "
	       "gfxinfo cannot see. Capture its layer instead, with gfxreport-record --surface PACKAGE, or by polling: "
	       "adb shell dumpsys SurfaceFlinger --latency LAYER";
}

static char *few_frames(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	int64_t frames = figures_frames(&app->headline);
	int64_t span_ns = app->counters.longest_span_ns;
	if (frames <= 0 || span_ns < QUIET_SPAN_NS || span_ns >= LONG_SPAN_NS || frames > span_ns / NS_PER_S / 2)
		return NULL;
	return g_strdup_printf("Only %s in %s. %s", phrase_plural(frames, "frame").text, phrase_duration(span_ns).text,
			       own_surface_advice(app));
}

static char *emulator(const struct inspection *inspection)
{
	static const char *const marks[] = { "generic", "sdk_",       "/emu",   "vbox",
					     "vsoc",    "cuttlefish", "ranchu", "Android SDK built for" };
	const char *const names[] = { inspection->app->fingerprint, inspection->app->device_model };
	for (size_t name = 0; name < G_N_ELEMENTS(names); name++)
		for (size_t mark = 0; names[name] && mark < G_N_ELEMENTS(marks); mark++)
			if (strstr(names[name], marks[mark]))
				return g_strdup("This is an emulator: its frame times say more about the host than "
						"about any phone.");
	return NULL;
}

static bool is_file_of_entry(const struct inspection *inspection, int64_t file_id)
{
	const struct catalog *catalog = inspection->catalog;
	const struct labels *own = &inspection->app->key.labels;
	/* Captures are numbered in the order of their files. */
	guint end = first_at_least(catalog->captures, offsetof(struct capture, file_id), file_id + 1);
	for (guint i = first_at_least(catalog->captures, offsetof(struct capture, file_id), file_id); i < end; i++) {
		const struct capture *capture = &g_array_index(catalog->captures, struct capture, i);
		bool matches = selection_allows_place(catalog->selection, &capture->labels);
		for (int label = LABEL_RUN; matches && label <= LABEL_ITERATION; label++)
			matches = !own->values[label] || own->values[label] == capture->labels.values[label];
		if (matches)
			return true;
	}
	return false;
}

/* The highest value of a fact that can change from test to test, among the entry's own files. */
static const char *entry_fact(const struct inspection *inspection, const char *key, const char *wanted)
{
	const char *highest = NULL;
	FOR_EACH_POINTER(const struct capture, device, inspection->devices) {
		const GPtrArray *facts = device_fact(inspection->catalog->fact_index, device, key)->by_files;
		FOR_EACH_POINTER(const struct fact, fact, facts)
			if ((!wanted || strcmp(fact->value, wanted) == 0) && g_strcmp0(fact->value, highest) > 0 &&
			    is_file_of_entry(inspection, fact->file_id))
				highest = fact->value;
	}
	return highest;
}

static char *hot_device(const struct inspection *inspection)
{
	const char *status = entry_fact(inspection, FACT_THERMAL_STATUS, NULL);
	const char *test = status ? NULL : entry_fact(inspection, FACT_COOLED_FOR_TEST, NULL);
	if (test)
		return g_strdup_printf("The phone was hot (the test %s waited for it to cool), so it may have slowed "
				       "itself down. Let it cool, and test again.",
				       test);
	if (!status)
		return NULL;
	return g_strdup_printf("The phone was hot (thermal status %s of 6), so it may have slowed itself down. Let it "
			       "cool, and test again.",
			       status);
}

static char *debuggable(const struct inspection *inspection)
{
	if (!entry_fact(inspection, FACT_DEBUGGABLE, package_or_placeholder(inspection->app)))
		return NULL;
	return g_strdup("This is a debuggable build, which runs slower than what users get. Measure a release or "
			"profileable build.");
}

static char *slower_than_rows(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	int bucket = histogram_slowest_bucket(&app->headline.profile.histograms[HISTOGRAM_FRAME]);
	if (!app->rows.worst_count ||
	    bucket <= histogram_slowest_bucket(&app->rows.replay.profile.histograms[HISTOGRAM_FRAME]))
		return NULL;
	return g_strdup_printf("The phone counted a frame of %d ms or more, but the dumps have no details of it, so "
			       "the list of the slowest misses it.",
			       bucket_scales[HISTOGRAM_FRAME].low_ms(bucket));
}

static char *excess_rows(const struct inspection *inspection)
{
	enum {
		FRAMES_IN_FLIGHT = 3
	};
	const struct app *app = inspection->app;
	int64_t excess = app->rows.frames - known_or(figures_frames(&app->headline), 0);
	if (!app_has_excess_rows(app) || excess <= FRAMES_IN_FLIGHT)
		return NULL;
	return g_strdup_printf("%s are not in the process's counters, which restart at midnight and at a reset while a "
			       "window's rows stay. For the windows' own counters: --by window",
			       phrase_plural(excess, "row").text);
}

static char *counted_twice(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	/* Even counts in all buckets can be chance. They were if there are rows for well over half of the total. */
	if (!app->counters.looks_doubled || (app->rows.coverage > 0.75 && app->rows.coverage <= 1))
		return NULL;
	return g_strdup_printf("Every frame seems to be counted twice by this device, which doubles its totals and "
			       "understates jank. %s each frame once.",
			       app->rows.kind ? "The rows count" : "Rows, from `framestats`, would count");
}

static void note_longest_stage(const struct row_segment *segment, const struct frame *frame, void *context)
{
	int64_t *longest_ns = context;
	for (int stage = 0; stage < segment->track->kind->stage_count; stage++)
		*longest_ns = MAX(*longest_ns, segment->track->kind->stage_ns(frame, stage));
}

/* Some releases cap the stages and some do not, so the cap is not named where a row exceeds it. */
static char *stage_table(const struct inspection *inspection)
{
	const struct row_figures *rows = &inspection->app->rows;
	if (!rows->kind || !rows->kind->is_fallback)
		return NULL;
	int64_t longest_ns = 0;
	if (rows->worst_count && rows->worst[0].timing.duration_ns > STAGE_CAP_NS)
		rows_each_frame(rows, inspection->catalog, note_longest_stage, &longest_ns);
	return g_strdup_printf(
		"The rows come from a stage table, which %shas no deadlines; a row is janky here if it takes a "
		"refresh interval. From Android 6, dump with `framestats`.",
		longest_ns <= STAGE_CAP_NS ? "caps each stage at 50 ms and " : "");
}

static char *expired_predictions(const struct inspection *inspection)
{
	int64_t frames = inspection->app->headline.lacking_frames[LACKS_START];
	if (!frames)
		return NULL;
	return g_strdup_printf(
		"The prediction of %s expired, so the slowest frames may be missing from the durations and the "
		"frozen count. That happens to a frame that is very late, and the trace then makes up a "
		"duration of 2 ms, which is left out.",
		phrase_plural(frames, "frame").text);
}

static char *unjudged_frames(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	int64_t frames = app->headline.lacking_frames[LACKS_VERDICT];
	if (!frames || !is_known(figures_janky(&app->headline)))
		return NULL;
	return g_strdup_printf(
		"The janky share leaves out %s without a verdict, of %s. They count as neither janky nor smooth.",
		phrase_plural(frames, "frame").text, phrase_count(figures_frames(&app->headline)).text);
}

static char *mixed_rates(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	if (app->refresh.rates->len < 2)
		return NULL;
	return g_strdup_printf(
		"These figures pool frames at %s.%s To hold one rate, turn off the phone's adaptive refresh rate.",
		refresh_phrase(&app->refresh).text,
		app->refresh.is_inferred ? " An app that draws on every second vsync looks like a slower display."
					 : "");
}

static bool repeats_iteration(GHashTable *captures_by_iteration, const struct capture *capture)
{
	const char *iteration = capture->labels.values[LABEL_ITERATION];
	const struct capture *other = g_hash_table_lookup(captures_by_iteration, iteration);
	g_hash_table_insert(captures_by_iteration, (void *)iteration, (void *)capture);
	return other && other->file_id != capture->file_id && labels_compare(&other->labels, &capture->labels) == 0;
}

static char *pooled_benchmarks(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	if (app->key.source != SOURCE_MACROBENCHMARK)
		return NULL;
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	bool is_repeated = false;
	FOR_EACH(const struct row_segment, segment, app->rows.segments)
		is_repeated |= repeats_iteration(seen, segment->capture);
	for (guint i = 0; i < app->measurements->len; i++) {
		const GArray *values = g_array_index(app->measurements, struct measurement_series, i).values;
		for (guint v = 0; v < values->len; v++)
			is_repeated |= repeats_iteration(seen, g_array_index(values, struct measured_value, v).capture);
	}
	if (!is_repeated)
		return NULL;
	return g_strdup("Several files hold this test, and their iterations of one number are taken for one. Keep them "
			"apart with --run or --device, or with --layout '{iteration}' if they are repeats.");
}

static char *unexplained_jank(const struct inspection *inspection)
{
	const struct figures *headline = &inspection->app->headline;
	int64_t unexplained = profile_timeline(&headline->profile, TIMELINE_UNKNOWN_JANK);
	if (unexplained <= 0 || unexplained <= figures_janky(headline) / 2)
		return NULL;
	return g_strdup("SurfaceFlinger gave no cause for most of this jank. Perfetto's jank tags blame the app for "
			"such frames, as this report does, but its count of missed frames leaves them out.");
}

static char *mixed_rules(const struct inspection *inspection)
{
	if (!inspection->app->jank_rules || app_jank_rule(inspection->app) != RULE_UNKNOWN)
		return NULL;
	return g_strdup("These frames are from Android versions that define jank differently. Label the devices, as "
			"with --layout '{device}'.");
}

static char *uneven_parts(const struct inspection *inspection)
{
	if (!inspection->app->headline.has_uneven_parts)
		return NULL;
	return g_strdup(
		"Some dumps lack figures that others have, so those figures cover fewer frames than the total.");
}

static char *total_fell(const struct inspection *inspection)
{
	const struct app *app = inspection->app;
	if (!(app->counters.doubts & DOUBT_TOTAL_FELL))
		return NULL;
	if (app->key.source == SOURCE_GRAPHICSSTATS)
		return g_strdup("A later entry has fewer frames than an earlier one of its day, as after a reboot or a "
				"gfxinfo reset. The later one is used.");
	if (app->key.source == SOURCE_SF_TIMESTATS)
		return g_strdup("A layer's total fell between two dumps with the same `statsStart`, so both are "
				"counted in full. If they are from different devices, label them.");
	return g_strdup("A count fell between two dumps with the same `Stats since`, so both are counted in full. If "
			"they are from different devices, label them.");
}

static char *shared_file(const struct inspection *inspection)
{
	if (!(inspection->app->counters.doubts & DOUBT_SHARED_FILE))
		return NULL;
	return g_strdup("The total is an estimate: several live processes each include the day's saved frames. For the "
			"exact total, also import /data/system/graphicsstats.");
}

char *mixed_devices_text(const struct fact_index *facts, const struct capture *capture)
{
	const struct device_fact *build = device_fact(facts, capture, FACT_FINGERPRINT);
	const struct device_fact *mixed = build->other ? build : device_fact(facts, capture, FACT_DEVICE_MODEL);
	if (!mixed->other)
		return NULL;
	return g_strdup_printf("Files of different %s (%s and %s) are taken for one device. Label them, as with "
			       "--layout '{device}'.",
			       mixed == build ? "builds" : "phones", mixed->value, mixed->other);
}

static char *mixed_devices(const struct inspection *inspection)
{
	static const char *const keys[] = { FACT_FINGERPRINT, FACT_DEVICE_MODEL };
	const struct fact_index *facts = inspection->catalog->fact_index;
	const struct app *app = inspection->app;
	g_autofree char *of_run = mixed_devices_text(facts, app->capture);
	if (!of_run || app->key.source != SOURCE_MACROBENCHMARK)
		return g_steal_pointer(&of_run);
	/* A benchmark has no clock by which other files could be set beside it, so only its own files matter. */
	g_autoptr(GArray) own = g_array_new(false, false, sizeof(struct fact));
	for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
		const GPtrArray *all = device_fact(facts, app->capture, keys[i])->by_files;
		FOR_EACH_POINTER(const struct fact, fact, all)
			if (g_hash_table_contains(app->files, &fact->file_id))
				g_array_append_vals(own, fact, 1);
	}
	AUTO_FREE(fact_index) own_index = fact_index_new(own);
	return mixed_devices_text(own_index, app->capture);
}

static char *several_layers(const struct inspection *inspection)
{
	const struct capture *captures[2];
	if (!find_layer_conflict(inspection->app, inspection->catalog, captures))
		return NULL;
	return g_strdup_printf(
		"Polls in %s%s%s show different frames for the same time, so they are of several layers or boots, "
		"and these figures mix them. Give each layer its own --scenario or --package, and each boot its own "
		"--iteration.",
		captures[0]->path, captures[0] != captures[1] ? " and " : "",
		captures[0] != captures[1] ? captures[1]->path : "");
}

static const struct {
	const char *key;
	char *(*find)(const struct inspection *inspection);
} checks[] = {
	{ "counted-twice", counted_twice },
	{ "mixed-devices", mixed_devices },
	{ "several-layers", several_layers },
	{ "mixed-rules", mixed_rules },
	{ "total-fell", total_fell },
	{ "shared-file", shared_file },
	{ "uneven-dumps", uneven_parts },
	{ "emulator", emulator },
	{ "hot-device", hot_device },
	{ "debuggable", debuggable },
	{ "long-span", long_span },
	{ "startup", startup },
	{ "few-frames", few_frames },
	{ "excess-rows", excess_rows },
	{ "slower-than-rows", slower_than_rows },
	{ "unexplained-jank", unexplained_jank },
	{ "pooled-benchmarks", pooled_benchmarks },
	{ "stage-table", stage_table },
	{ "expired-predictions", expired_predictions },
	{ "unjudged-frames", unjudged_frames },
	{ "mixed-rates", mixed_rates },
};

void find_cautions(struct app *app, const struct catalog *catalog)
{
	g_autoptr(GPtrArray) devices = entry_devices(app, catalog);
	for (size_t i = 0; i < G_N_ELEMENTS(checks); i++) {
		struct caution caution = { checks[i].key,
					   checks[i].find(&(struct inspection){ app, catalog, devices }) };
		if (caution.text)
			g_array_append_val(app->cautions, caution);
	}
}
