#include "analyzer/results/gate/budget_check.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/subjects.h"
#include "analyzer/results/report/best_source.h"

#include <math.h>

struct checking {
	struct budget_check *check;
	const struct report *report;
	const GArray *outages;
	enum source source;
	GArray *limits;     /* of struct limit: the whole budget */
	GHashTable *in_use; /* the sections that matched an entry */
};

static bool meets(const struct limit *limit, double value)
{
	return limit->is_minimum ? value >= limit->value : value <= limit->value;
}

static bool is_minimum_of(const struct limit *limit, enum metric metric)
{
	return limit->is_minimum && limit->quantity.metric == metric;
}

/* Returns the limits that apply, as struct limit_result still to be judged. `min_frames` gets the frames needed. */
static GArray *choose_limits(const struct checking *checking, const struct app *app, bool is_default_source,
			     double *min_frames)
{
	g_autoptr(GPtrArray) applying = g_ptr_array_new();
	FOR_EACH(struct limit, limit, checking->limits) {
		if (!section_applies(limit->section, app, is_default_source))
			continue;
		g_ptr_array_add(applying, limit);
		g_hash_table_add(checking->in_use, (void *)limit->section);
	}
	GArray *results = g_array_new(false, false, sizeof(struct limit_result));
	bool is_of_frames = false;
	*min_frames = NAN;
	FOR_EACH_POINTER(const struct limit, limit, applying) {
		if (limit_is_overridden(limit, applying))
			continue;
		g_array_append_vals(results, &(struct limit_result){ .limit = *limit }, 1);
		is_of_frames |= quantity_is_of_frames(&limit->quantity);
		*min_frames = is_minimum_of(limit, METRIC_FRAMES) ? fmax(*min_frames, limit->value) : *min_frames;
	}
	if (is_of_frames && isnan(*min_frames)) {
		*min_frames = DEFAULT_MIN_FRAMES;
		struct limit usual = { NULL, 0, quantity_of_metric(METRIC_FRAMES), DEFAULT_MIN_FRAMES, true };
		g_array_prepend_vals(results, &(struct limit_result){ .limit = usual }, 1);
	}
	return results;
}

static struct label_range printed_range_of(const struct app *app, const struct quantity *quantity)
{
	enum percentile percentile = quantity_percentile(quantity);
	return percentile == PERCENTILE_COUNT ? (struct label_range){ UNKNOWN, UNKNOWN }
					      : app->headline.printed_ranges[percentile];
}

/* Printed percentiles that cannot be pooled decide a limit if all lie on one side. Returns the nearest, or NAN. */
static double nearest_printed_ms(const struct app *app, const struct limit *limit)
{
	struct label_range range = printed_range_of(app, &limit->quantity);
	double lowest_ms = (double)range.lowest_ms;
	double highest_ms = (double)range.highest_ms;
	if (!is_known(range.lowest_ms) || meets(limit, lowest_ms) != meets(limit, highest_ms))
		return NAN;
	return CLAMP(limit->value, lowest_ms, highest_ms);
}

static void remark_on_absence(const struct checked_app *checked, const struct quantity *quantity)
{
	const struct app *app = checked->app;
	const char *no_jank_reason = source_infos[app->key.source].no_jank_reason;
	const char *reason = "this data does not give it. Keep the limit to the sections that have it";
	if (quantity_is_of_frames(quantity) && !app_frames(app))
		return; /* the limit on frames has reported this */
	if (quantity->kind == QUANTITY_CPU)
		reason = "no CPU recording with these labels gives it";
	else if (quantity->kind == QUANTITY_EVENTS)
		reason = "no log or dump with these labels gives it for this app";
	else if (quantity_is_of_frames(quantity) && quantity->metric >= METRIC_ROWS && !app->rows.kind &&
		 app->key.source == SOURCE_GFXINFO)
		reason = "it needs rows. Dump with `dumpsys gfxinfo PACKAGE framestats`";
	else if (is_known(printed_range_of(app, quantity).lowest_ms))
		reason = "the values that the device printed lie on both sides of the limit, and without a histogram "
			 "they cannot be pooled";
	else if ((quantity->metric == METRIC_JANKY_PCT || quantity->metric == METRIC_JANKY_FRAMES) && no_jank_reason)
		reason = no_jank_reason;
	remark(checked->remarks.obstacles, "missing-metric", "%s is n/a: %s.", quantity->key, reason);
}

static const char *advice_on_few_frames(const struct app *app, double frames)
{
	if (frames > 0)
		return "Make the test longer, lower min_frames, or select the app under test with --package.";
	if (app->measurements->len)
		return "If this test is meant to measure other things, as a start-up test is, move the budget's limits "
		       "on "
		       "frames under a [scenario=...] of the tests that draw.";
	return "Check that the test ran, or select the app under test with --package.";
}

static enum gate_outcome judge_limit(const struct checked_app *checked, const struct limit *limit, struct datum datum,
				     double min_frames)
{
	const struct quantity *quantity = &limit->quantity;
	const struct remarks *remarks = &checked->remarks;
	if (isnan(datum.value)) {
		remark_on_absence(checked, quantity);
		return GATE_INCOMPLETE;
	}
	bool is_met = meets(limit, datum.value);
	if (is_minimum_of(limit, METRIC_FRAMES) && (!is_met || datum.value == 0)) {
		remark(remarks->obstacles, datum.value > 0 ? "too-few-frames" : "no-frames",
		       "%s, and a verdict needs %.0f. %s", phrase_plural((int64_t)datum.value, "frame").text,
		       fmax(limit->value, 1), advice_on_few_frames(checked->app, datum.value));
		return GATE_INCOMPLETE;
	}
	if (is_minimum_of(limit, METRIC_COVERAGE_PCT) && !is_met) {
		remark(remarks->obstacles, "low-coverage",
		       "Rows cover too few of the frames. A dump keeps 120: poll more often.");
		return GATE_INCOMPLETE;
	}
	if (datum.is_lower_bound && is_met != limit->is_minimum) {
		remark(remarks->obstacles, "open-ended",
		       "%s lies in the histogram's last bucket, which starts at %g ms and has no end, so it may be on "
		       "either side of %g ms. Set a limit below %g ms.",
		       quantity->key, datum.value, limit->value, datum.value);
		return GATE_INCOMPLETE;
	}
	bool is_final = !is_met && !limit->is_minimum && !*quantity->unit; /* more frames would not lower a count */
	if (quantity_is_of_frames(quantity) && datum.frames < min_frames && !is_final) {
		if ((double)app_frames(checked->app) >= min_frames)
			remark(remarks->obstacles, "too-few-frames", "%s rests on %s, and a verdict needs %.0f.",
			       quantity->key, phrase_plural((int64_t)datum.frames, "frame").text, min_frames);
		return GATE_INCOMPLETE;
	}
	if (app_gives_by_rows(checked->app, quantity) && checked->app->rows.coverage < SUFFICIENT_COVERAGE)
		remark(remarks->cautions, "low-coverage", "Limits on rows see only %.0f%% of the frames.",
		       floor(100 * checked->app->rows.coverage));
	return is_met ? GATE_PASSED : GATE_FAILED;
}

static void checked_app_free(void *pointer)
{
	struct checked_app *checked = pointer;
	g_array_unref(checked->results);
	remarks_clear(&checked->remarks);
	g_free(checked);
}

static bool has_labels_of(const struct app *app, const struct app *other)
{
	return labels_compare(&app->key.labels, &other->key.labels) == 0;
}

/* `index` is the entry's in the report, where those with the same labels stand together. */
static void remark_on_other_sources(const GPtrArray *apps, guint index, const struct checked_app *checked)
{
	const struct app *app = checked->app;
	int64_t frames[SOURCE_COUNT] = { 0 };
	while (index > 0 && has_labels_of(apps->pdata[index - 1], app))
		index--;
	for (; index < apps->len && has_labels_of(apps->pdata[index], app); index++) {
		const struct app *other = apps->pdata[index];
		if (other->key.source != app->key.source)
			frames[other->key.source] += app_frames(other);
	}
	for (enum source source = 0; source < SOURCE_COUNT; source++)
		if (frames[source])
			remark(checked->remarks.cautions, "other-source",
			       "This judges the %s of %s. "
			       "There is also %s, with %s, which --source %s would judge instead.",
			       phrase_plural(app_frames(app), "frame").text, source_name(app->key.source),
			       source_name(source), phrase_plural(frames[source], "frame").text, source_name(source));
}

/* Returns 0 if the budget limits the count. */
static int64_t unlimited_count(const struct checked_app *checked, struct observation *observation,
			       struct quantity quantity)
{
	FOR_EACH(const struct limit_result, result, checked->results)
		if (strcmp(result->limit.quantity.key, quantity.key) == 0)
			return 0;
	double count = observe(observation, &quantity, PRECISION_LABELS).value;
	return count >= 1 && count < 1e18 ? (int64_t)count : 0;
}

static void remark_on_hangs(const struct checked_app *checked, struct observation *observation)
{
	int64_t frozen = unlimited_count(checked, observation, quantity_of_metric(METRIC_FROZEN_FRAMES));
	int64_t anrs = unlimited_count(checked, observation, quantity_of_events(EVENT_FIGURE_ANRS));
	if (frozen)
		remark(checked->remarks.cautions, "frozen-frames",
		       "%s took %d ms or more. To fail on that, add frozen_frames = 0.",
		       phrase_plural(frozen, "frozen frame").text, FROZEN_FRAME_MS);
	if (anrs)
		remark(checked->remarks.cautions, "anrs", "The app had %s. To fail on that, add anrs = 0.",
		       phrase_plural(anrs, "ANR").text);
}

/* Returns false if no limit applies. */
static bool check_app(const struct checking *checking, guint index, bool is_default_source)
{
	const struct app *app = checking->report->apps->pdata[index];
	double min_frames;
	g_autoptr(GArray) results = choose_limits(checking, app, is_default_source, &min_frames);
	if (!results->len)
		return false;
	struct checked_app *checked = g_new(struct checked_app, 1);
	*checked = (struct checked_app){ app, g_array_ref(results), remarks_new(), GATE_PASSED };
	struct observation observation = observation_of(checking->report, app);
	enum precision precision = app->basis == BASIS_FRAMES ? PRECISION_EXACT : PRECISION_LABELS; /* as in `report` */
	FOR_EACH(struct limit_result, result, results) {
		const struct quantity *quantity = &result->limit.quantity;
		struct datum datum = observe(&observation, quantity, precision);
		if (isnan(datum.value))
			datum.value = nearest_printed_ms(app, &result->limit);
		result->value = datum.value;
		result->is_lower_bound = datum.is_lower_bound;
		bool is_percentile = quantity_percentile(quantity) != PERCENTILE_COUNT;
		result->is_label =
			(is_percentile && precision == PRECISION_LABELS) || quantity_is_gpu_percentile(quantity);
		result->exact_value = is_percentile && result->is_label
					      ? observe(&observation, quantity, PRECISION_EXACT).value
					      : NAN;
		result->is_thin = quantity->kind == QUANTITY_METRIC && observation.metrics.is_thin[quantity->metric];
		result->outcome = judge_limit(checked, &result->limit, datum, min_frames);
		checking->check->limits[result->outcome] += result->limit.section != NULL;
		checked->outcome = MAX(checked->outcome, result->outcome);
	}
	if (is_default_source && checking->source == SOURCE_COUNT)
		remark_on_other_sources(checking->report->apps, index, checked);
	remark_on_hangs(checked, &observation);
	remark_on_each(checked->remarks.cautions, app->cautions, NULL);
	FOR_EACH(const struct outage, outage, checking->outages)
		if (outage_is_of(outage, checking->report, app))
			remark_on_outage(&checked->remarks, outage, NULL);
	if (checked->remarks.obstacles->len)
		checked->outcome = MAX(checked->outcome, GATE_INCOMPLETE);
	checking->check->outcome = MAX(checking->check->outcome, checked->outcome);
	g_ptr_array_add(checking->check->apps, checked);
	return true;
}

/* A job that checks one scenario need not have the others that a shared budget names. */
static bool is_deselected(const struct checking *checking, const struct selector *selector)
{
	return selector_is_outside(selector, checking->report->request.selection) ||
	       (checking->source != SOURCE_COUNT &&
		!selector_allows(selector, SELECT_SOURCE, source_name(checking->source)));
}

/* A failed capture need not say which app or source it was meant for. */
static bool may_have_limits(const struct budget *budget, const struct labels *labels)
{
	FOR_EACH_POINTER(const struct budget_section, section, budget->sections) {
		const struct selector *selector = &section->selector;
		bool applies = true;
		for (int label = 0; label < LABEL_COUNT; label++)
			applies &= (label == LABEL_PACKAGE && !labels->values[label]) ||
				   selector_allows(selector, label, labels->values[label]);
		if (applies)
			return true;
	}
	return false;
}

static void check_absent_apps(const struct checking *checking)
{
	struct budget_check *check = checking->check;
	for (guint i = 0; i < checking->outages->len; i++) {
		struct outage outage = g_array_index(checking->outages, struct outage, i);
		if (!outage_has_no_entry(&outage))
			continue;
		outage.is_obstacle &=
			checking->source != SOURCE_GRAPHICSSTATS && may_have_limits(check->budget, &outage.key.labels);
		remark_on_outage(&check->remarks, &outage, NULL);
	}
}

static void check_sections(const struct checking *checking)
{
	struct budget_check *check = checking->check;
	FOR_EACH_POINTER(const struct budget_section, section, check->budget->sections) {
		if (g_hash_table_contains(checking->in_use, section))
			continue;
		if (is_deselected(checking, &section->selector))
			remark(check->remarks.cautions, "deselected",
			       "%s:%d: [%s] is outside the selection, and is not checked.", check->budget->path,
			       section->number, section->title);
		else
			remark(check->remarks.obstacles, "unmatched-section",
			       "%s:%d: [%s] matches no data. Run that test, or correct the name.", check->budget->path,
			       section->number, section->title);
	}
	if (!check->apps->len)
		remark(check->remarks.obstacles, "nothing-gated",
		       "No limit applies to this data; `gfxreport report` shows its packages, scenarios and devices.");
}

struct budget_check *budget_check_build(const struct budget *budget, const struct report *report, const GArray *outages,
					enum source source, GError **error)
{
	g_autoptr(GArray) limits = limits_of(budget, report->apps, error);
	if (!limits)
		return NULL;
	AUTO_FREE(budget_check) check = g_new(struct budget_check, 1);
	*check = (struct budget_check){ budget, g_ptr_array_new_with_free_func(checked_app_free), remarks_new() };
	g_autoptr(GHashTable) in_use = g_hash_table_new(NULL, NULL);
	const struct checking checking = { check, report, outages, source, limits, in_use };
	int64_t unlimited = 0;
	g_autoptr(GPtrArray) bystanders = g_ptr_array_new();
	for (guint i = 0; i < report->apps->len; i++) {
		const struct app *app = report->apps->pdata[i];
		bool is_default = app->key.source ==
				  (source == SOURCE_COUNT ? best_source(report->apps, i, DEFAULT_MIN_FRAMES) : source);
		if (source != SOURCE_COUNT && !is_default)
			continue;
		if (app_is_bystander(app, report->apps))
			g_ptr_array_add(bystanders, (void *)&app->key);
		else
			unlimited += !check_app(&checking, i, is_default) && is_default;
	}
	remark_on_bystanders(&check->remarks, bystanders);
	if (unlimited && check->apps->len)
		remark(check->remarks.cautions, "unlimited", "No limit applies to %s.",
		       phrase_plural(unlimited, "other entry").text);
	check_absent_apps(&checking);
	check_sections(&checking);
	if (check->remarks.obstacles->len)
		check->outcome = MAX(check->outcome, GATE_INCOMPLETE);
	return store_check(report->catalog->store, error) ? g_steal_pointer(&check) : NULL;
}

void budget_check_free(struct budget_check *check)
{
	g_ptr_array_unref(check->apps);
	remarks_clear(&check->remarks);
	g_free(check);
}
