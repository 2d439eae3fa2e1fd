/* One entry of a report: what one source says of one app. Names are borrowed from the catalog. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/results/frames/subtotal.h"
#include "analyzer/rules/causes/culprit.h"

/* Identifies an entry. A member by which the report is not grouped is NULL or UNKNOWN. */
struct app_key {
	struct labels labels;
	const char *window_name;
	enum source source;
	int64_t version_code;
	int64_t day_unix_ms;
};

enum basis {
	BASIS_DEVICE, /* the device's own counters */
	BASIS_FRAMES, /* the replay of the rows, since there are no counters */
};

enum subtotal_kind {
	SUBTOTAL_DAY,
	SUBTOTAL_ITERATION,
	SUBTOTAL_FILE,
};

/* Consecutive frames of one window, from one dump. */
struct row_segment {
	const struct catalog *catalog;
	const struct track *track;
	const struct dump_info *dump;
	const struct capture *capture;
	struct key_range keys;
	struct span kept_timings; /* see segment_timings() */
	int64_t frames;           /* as many as it has timings */
	int64_t zero_ns; /* when the first row of its iteration and boot starts, shown or not; UNKNOWN without times */
};

/* For timings_next(). They may last only until the next call for a segment of the same catalog. */
static inline struct span segment_timings(const struct row_segment *segment)
{
	return catalog_timings(segment->catalog, segment->track, segment->keys.first, segment->kept_timings);
}

struct worst_frame {
	const struct row_segment *segment;
	struct timing timing;
	int64_t offset_ns; /* after the first row of its iteration */
	bool has_verdict;
	int64_t line;
	const char *stage; /* the one that exceeded its usual time by most; NULL if the rows have no stages */
	int64_t stage_ns;
	enum wait_cause waited_for;
	int64_t usual_stage_ns; /* the median of the frames around it */
};

enum {
	WORST_FRAME_COUNT = 3
};

struct row_figures {
	const struct frame_kind *kind; /* NULL if there are no rows */
	GArray *segments;              /* of struct row_segment, by window and then in replay order */
	struct figures replay;
	int64_t frames;  /* counted rows; the replay's total is higher where the device counts a frame twice */
	double coverage; /* counted rows over the device's total; NAN without one */
	int64_t unfinished_rows;
	int64_t lost_frames;
	int64_t percentiles_ns[PERCENTILE_COUNT];
	struct worst_frame worst[WORST_FRAME_COUNT];
	size_t worst_count;
	struct replay_plan plan;         /* of the window with the most rows */
	int64_t verdicts[VERDICT_COUNT]; /* how many replays had each */
};

/* See refresh.h. */
struct refresh {
	GArray *rates;    /* a tally; once finished, without the rare ones */
	int commonest_hz; /* 0 if nothing says or shows a rate */
	bool has_rare_rates;
	bool is_inferred; /* from the steps between frames, which an app at half the rate has too */
	bool is_rounded;  /* by timestats, to a multiple of 30 */
};

struct caution {
	const char *key; /* stable, for scripts */
	char *text;
};

/* Returns an array of struct caution that owns their texts. */
GArray *cautions_new(void);

/* The frames of a counting period that a dump added: those after `total_before`, up to `total_after`. */
struct counted_range {
	int64_t period;
	int64_t summary_id;
	int64_t total_before;
	int64_t total_after;
};

/* What is known of the counters behind the headline. */
struct counter_basis {
	int64_t dumps;
	int64_t periods;
	GArray *ranges;  /* of struct counted_range */
	GArray *spans;   /* of struct counted_span: an app's processes count at the same time */
	int64_t span_ns; /* that those cover */
	int64_t longest_span_ns;
	int64_t start_unix_ms;
	int64_t end_unix_ms;
	bool includes_startup;
	bool looks_doubled;
	bool shows_jank_rule;
	unsigned doubts;
};

struct measured_value {
	const struct capture *capture; /* its labels name the iteration */
	double value;
};

/* One measurement, such as timeToInitialDisplayMs, over the iterations of an entry. */
struct measurement_series {
	const char *name;
	const char *unit; /* may be NULL */
	GArray *values;   /* of struct measured_value, by iteration; at least one */
	double minimum;
	double median;
	double maximum;
};

struct app {
	struct app_key key;
	const struct capture *capture; /* one of its captures */
	GHashTable *files;             /* from the id of each of its files to a capture in that file */
	enum basis basis;
	struct figures headline;
	struct counter_basis counters;
	struct row_figures rows;
	struct refresh refresh;
	unsigned jank_rules; /* a bit for each enum jank_rule that is known to have judged some of its frames */

	bool has_layer_entry; /* SurfaceFlinger's frames of the same app and test are in the report too */

	enum subtotal_kind subtotal_kind;
	GPtrArray *subtotals; /* of struct subtotal, in order; empty if there would be too many */
	bool has_too_many_subtotals;

	GArray *measurements; /* of struct measurement_series, by name. An entry may have these and no frames */
	GPtrArray *layers;    /* of struct subtotal, busiest first: the layers behind a timestats entry */

	const char *fingerprint; /* this and the next are lists, "A and B", where the entry pools phones */
	const char *device_model;
	GArray *cautions; /* of struct caution */
	struct why *why;  /* the report's; NULL unless traces explain its frames, and with `skips_cpu` */
	const struct stored_entry *stored; /* NULL unless its report was stored */
};

struct app *app_new(const struct app_key *key, const struct capture *capture);
void app_free(void *pointer);

int app_key_compare(const struct app_key *a, const struct app_key *b);

/* Returns the headline's number of frames, or 0 if it has none. */
static inline int64_t app_frames(const struct app *app)
{
	return known_or(figures_frames(&app->headline), 0);
}

/* Whether rows outnumber the device's total, as when another window reset the counters. Coverage is then void. */
static inline bool app_has_excess_rows(const struct app *app)
{
	return app->basis == BASIS_DEVICE && app->rows.frames > figures_frames(&app->headline);
}

/* See benchmark_counters.h. */
static inline bool app_is_of_benchmark_counters(const struct app *app)
{
	return app->key.source == SOURCE_MACROBENCHMARK && app->basis == BASIS_DEVICE;
}

/* Whether the rows are all of the headline's frames, so that their exact percentiles stand for it. */
static inline bool app_has_exact_percentiles(const struct app *app)
{
	return app->rows.worst_count &&
	       (app->basis == BASIS_FRAMES || app->rows.frames == figures_frames(&app->headline));
}

/* Returns RULE_UNKNOWN unless exactly one rule is known to have applied. */
enum jank_rule app_jank_rule(const struct app *app);

/* Returns the subtotal for a record of this capture and day, or NULL if there are too many subtotals. */
struct subtotal *app_subtotal_for(struct app *app, const struct capture *capture, int64_t day_unix_ms);

/* Returns the subtotal of one of the entry's layers, or NULL if there are too many. */
struct subtotal *app_layer_for(struct app *app, const char *layer_name);

/* Returns NULL if the entry has no measurement of that name. */
const struct measurement_series *app_measurement(const struct app *app, const char *name);

/* Computes the percentiles of the headline, and puts the subtotals in order. */
void app_finish_figures(struct app *app);
