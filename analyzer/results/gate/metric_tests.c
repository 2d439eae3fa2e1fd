#include "analyzer/results/gate/metric_tests.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/frames/benchmark_counters.h"
#include "analyzer/results/gate/set_aside.h"
#include "analyzer/rules/stats/estimate.h"

#include <math.h>

/* A printed percentile moves by a whole bucket of 1 ms for the smallest change at the bucket's edge. */
#define LEAST_LABEL_MARGIN_MS 1.5

struct testing {
	struct pair *pair;
	const struct comparison_options *options;
	bool is_comparable;
};

static bool has_enough_frames(const struct testing *testing, enum role role)
{
	return testing->pair->members[role]->frames >= testing->options->min_frames;
}

static bool is_thin(const struct pair *pair, enum percentile percentile)
{
	for (enum role role = 0; percentile != PERCENTILE_COUNT && role < ROLE_COUNT; role++) {
		int64_t frames = pair->members[role]->frames / MAX(pair->iteration_counts[role], 1);
		if (is_thin_percentile(percentile_infos[percentile].percent, frames))
			return true;
	}
	return false;
}

/* Frames appear a whole number of refreshes apart, so their intervals cannot move within a bucket. */
static bool is_same_interval(const struct pair *pair, const struct quantity *quantity)
{
	return figures_histogram_kind(&pair_app(pair, BASELINE)->headline) == HISTOGRAM_PRESENT &&
	       quantity_percentile(quantity) != PERCENTILE_COUNT &&
	       pair_whole(pair, BASELINE)->metrics.values[quantity->metric] ==
		       pair_whole(pair, CANDIDATE)->metrics.values[quantity->metric];
}

/* A side's values of one metric. */
struct sample {
	GArray *data;       /* of struct datum */
	GArray *iterations; /* of guint: the index in the member of each datum's iteration */
};

static void sample_clear(struct sample *sample)
{
	g_array_unref(sample->data);
	g_array_unref(sample->iterations);
}

static void sample_add(struct sample *sample, struct datum datum, guint iteration)
{
	if (!isfinite(datum.value))
		return;
	g_array_append_val(sample->data, datum);
	g_array_append_val(sample->iterations, iteration);
}

static struct sample collect(const struct pair *pair, enum role role, const struct quantity *quantity)
{
	struct sample sample = { g_array_new(false, false, sizeof(struct datum)),
				 g_array_new(false, false, sizeof(guint)) };
	/* The errors of iterations that fall on different parts of a bucket cancel, which the whole side shows. */
	struct blur blur = is_same_interval(pair, quantity)
				   ? (struct blur){ 0 }
				   : observe_blur(pair_whole(pair, role), quantity, pair->precision);
	for (guint i = 0; i < pair->iteration_counts[role]; i++) {
		struct datum datum = observe(member_iteration(pair->members[role], i), quantity, pair->precision);
		datum.blur = blur;
		sample_add(&sample, datum, i);
	}
	/* One log may cover all iterations. */
	if (!sample.data->len && quantity->kind == QUANTITY_EVENTS)
		sample_add(&sample, observe(pair_whole(pair, role), quantity, pair->precision), 0);
	return sample;
}

static void keep_values(struct metric_test *test, enum role role, const struct sample *sample)
{
	test->value_counts[role] = sample->data->len;
	test->values[role] = g_new(struct iteration_value, sample->data->len);
	for (guint i = 0; i < sample->data->len; i++) {
		const struct datum *datum = &g_array_index(sample->data, struct datum, i);
		test->values[role][i] = (struct iteration_value){ datum->value, datum->frames,
								  g_array_index(sample->iterations, guint, i),
								  STANDING_USUAL, datum->is_lower_bound };
		test->is_lower_bound[role] |= datum->is_lower_bound;
	}
}

static bool is_below_resolution(const struct pair *pair, enum role role, const struct quantity *quantity)
{
	return pair->precision == PRECISION_ESTIMATED && quantity_percentile(quantity) != PERCENTILE_COUNT &&
	       observe(pair_whole(pair, role), quantity, pair->precision).value <=
		       resolution_ms(figures_histogram_kind(&pair_app(pair, role)->headline));
}

static void remark_too_few_iterations(const struct pair *pair, const struct metric_test *test)
{
	const struct member *member = pair->members[BASELINE];
	guint baseline = test->value_counts[BASELINE];
	guint candidate = test->value_counts[CANDIDATE];
	const char *remedy = "Repeat the test 5 times a side.";
	if (member_is_by_day(member))
		remedy = "Pull graphicsstats on more days.";
	else if (pair_key(pair, BASELINE)->source == SOURCE_MACROBENCHMARK)
		remedy = "Give measureRepeated 5 iterations or more.";
	else if (MIN(baseline, candidate) == 1)
		remedy = "Repeat the test 5 times a side, each to a file of its own, and label those, as with --layout "
			 "'{scenario}/{iteration}'. Iterations are never guessed.";
	remark(pair->remarks.obstacles, "too-few-iterations",
	       "The baseline has %s and the candidate %u; "
	       "a verdict needs %d a side, so the difference may be noise. %s",
	       phrase_plural(baseline, member_unit(member)).text, candidate, MIN_ITERATIONS, remedy);
}

static bool check_frames(const struct testing *testing, const struct quantity *quantity)
{
	const struct pair *pair = testing->pair;
	for (enum role role = 0; quantity_is_of_frames(quantity) && role < ROLE_COUNT; role++) {
		bool is_of_rows = app_gives_by_rows(pair_app(pair, role), quantity);
		int64_t frames = is_of_rows ? pair_app(pair, role)->rows.frames : pair->members[role]->frames;
		if (frames >= testing->options->min_frames)
			continue;
		remark(pair->remarks.obstacles, "too-few-frames",
		       "The %s has %s, and a verdict needs %s a side. Make the test longer, lower --min-frames, or "
		       "select the app under test with --package.",
		       role_name(role), phrase_plural(frames, is_of_rows ? "row" : "frame").text,
		       phrase_count(testing->options->min_frames).text);
		return false;
	}
	return true;
}

/* Returns the finding that rules out a verdict, or FINDING_NOT_GATED if a verdict is possible. */
static enum finding what_bars_verdict(const struct testing *testing, const struct metric_test *test)
{
	if (!testing->is_comparable)
		return FINDING_NOT_COMPARABLE;
	bool has_frames = check_frames(testing, &test->quantity);
	if (!difference_is_testable(&test->difference))
		remark_too_few_iterations(testing->pair, test);
	return has_frames && difference_is_testable(&test->difference) ? FINDING_NOT_GATED : FINDING_TOO_FEW;
}

static bool has_test(const struct pair *pair, const char *key)
{
	for (guint i = 0; i < pair->tests->len; i++)
		if (strcmp(pair_test(pair, i)->quantity.key, key) == 0)
			return true;
	return false;
}

static void remark_on_absence(const struct testing *testing, const char *key, bool in_baseline, bool in_candidate)
{
	const struct remarks *remarks = &testing->pair->remarks;
	if (in_baseline)
		remark(remarks->obstacles, "missing-metric",
		       "The candidate has no %s. Capture both sides alike, or choose what is gated with --metric.",
		       key);
	else if (in_candidate || testing->options->gated_keys)
		remark(testing->options->gated_keys ? remarks->obstacles : remarks->cautions, "missing-metric",
		       "%s %s, so it is not judged.%s", in_candidate ? "The baseline has no" : "Neither side has", key,
		       testing->options->gated_keys ? " Select the scenarios that have it with --scenario." : "");
}

static bool has_new_anr(const struct testing *testing, const struct metric_test *test)
{
	const struct pair *pair = testing->pair;
	const struct quantity *quantity = &test->quantity;
	/* With a margin of the user's, ANRs are tested like any count. */
	return quantity->kind == QUANTITY_EVENTS && quantity->figure == EVENT_FIGURE_ANRS &&
	       quantity->test_scale.counts_rare_events && testing->is_comparable &&
	       observe(pair_whole(pair, BASELINE), quantity, pair->precision).value == 0 &&
	       observe(pair_whole(pair, CANDIDATE), quantity, pair->precision).value > 0;
}

static void add_test(const struct testing *testing, struct quantity quantity, bool is_gated)
{
	struct pair *pair = testing->pair;
	if (has_test(pair, quantity.key))
		return;
	AUTO_CLEAR(sample) baseline = collect(pair, BASELINE, &quantity);
	AUTO_CLEAR(sample) candidate = collect(pair, CANDIDATE, &quantity);
	const struct datum *const data[] = { (void *)baseline.data->data, (void *)candidate.data->data };
	const size_t counts[] = { baseline.data->len, candidate.data->len };
	if (!counts[BASELINE] || !counts[CANDIDATE]) {
		if (is_gated)
			remark_on_absence(testing, quantity.key, counts[BASELINE], counts[CANDIDATE]);
		return;
	}
	quantity_set_margin(&quantity, testing->options->margins, &pair_key(pair, BASELINE)->labels);
	struct metric_test test = {
		.quantity = quantity,
		.is_gated = is_gated,
		.is_thin = is_thin(pair, quantity_percentile(&quantity)),
		.is_upper_bound = { is_below_resolution(pair, BASELINE, &quantity),
				    is_below_resolution(pair, CANDIDATE, &quantity) },
		.difference = difference_of(quantity.test_scale, data, counts, testing->options->tests_whole_margin),
	};
	keep_values(&test, BASELINE, &baseline);
	keep_values(&test, CANDIDATE, &candidate);
	if (test.is_upper_bound[BASELINE] && test.is_upper_bound[CANDIDATE]) {
		test.is_gated = false;
		test.difference.finding = FINDING_BELOW_RESOLUTION;
	} else if (is_gated && has_new_anr(testing, &test)) {
		test.difference.finding = FINDING_REGRESSED;
	} else if (is_gated) {
		test.difference.finding = what_bars_verdict(testing, &test);
	}
	if (test.is_gated && difference_is_testable(&test.difference))
		set_aside_odd_iterations(pair, &test, data, testing->options);
	g_ptr_array_add(pair->tests, g_memdup2(&test, sizeof test));
}

static bool has_gated_test(const struct pair *pair)
{
	for (guint i = 0; i < pair->tests->len; i++)
		if (pair_test(pair, i)->is_gated)
			return true;
	return false;
}

/* `unit` is NULL for all. A unit leaves out gfxinfo's figures, which add_frame_tests() gates. */
static void add_measurements(const struct testing *testing, const char *unit, bool are_gated)
{
	const GArray *measurements = pair_app(testing->pair, BASELINE)->measurements;
	FOR_EACH(const struct measurement_series, series, measurements)
		if (!unit || (g_strcmp0(series->unit, unit) == 0 && !is_gfxinfo_measurement(series->name)))
			add_test(testing, quantity_of_measurement(series->name, series->unit), are_gated);
}

/* Tests a metric of the headline, and gfxinfo's value of it if a benchmark has that as well. */
static void add_frame_tests(const struct testing *testing, enum metric metric, bool is_gated)
{
	const struct app *baseline = pair_app(testing->pair, BASELINE);
	add_test(testing, quantity_of_metric(metric), is_gated);
	const struct measurement_series *series = gfxinfo_measurement_beside(baseline, metric);
	if (!series)
		return;
	struct quantity quantity = quantity_of_measurement(series->name, series->unit);
	if (metric != METRIC_JANKY_PCT)
		quantity.test_scale.margin =
			(struct margin){ quantity_of_metric(metric).test_scale.margin.relative, LEAST_LABEL_MARGIN_MS };
	add_test(testing, quantity, is_gated || !app_frames(baseline));
}

/* An ANR is no noise, so one that the baseline lacks is a regression however few the iterations are. */
static void add_anr_test(const struct testing *testing)
{
	struct pair *pair = testing->pair;
	struct quantity anrs = quantity_of_events(EVENT_FIGURE_ANRS);
	double baseline = observe(pair_whole(pair, BASELINE), &anrs, pair->precision).value;
	double candidate = observe(pair_whole(pair, CANDIDATE), &anrs, pair->precision).value;
	if (isnan(candidate) && !isnan(baseline))
		remark(pair->remarks.cautions, "anr-not-watched",
		       "The baseline has a log and the candidate has none, so a new ANR would not show. Save a log on "
		       "both sides.");
	if (!(candidate > 0))
		return;
	if (isnan(baseline))
		remark(pair->remarks.obstacles, "anr-without-baseline",
		       "The candidate had %s, and the baseline has no log to show whether that is new. Save a log on "
		       "both sides, or choose what is gated with --metric.",
		       phrase_plural((int64_t)candidate, "ANR").text);
	else
		add_test(testing, anrs, true);
}

/* An entry without frames is gated by what its test measured. */
static void add_log_gate(const struct testing *testing)
{
	static const enum event_figure figures[] = { EVENT_FIGURE_LAUNCH, EVENT_FIGURE_VR_FPS, EVENT_FIGURE_PSS };
	for (size_t i = 0; i < G_N_ELEMENTS(figures) && !has_gated_test(testing->pair); i++) {
		struct quantity quantity = quantity_of_events(figures[i]);
		if (app_measurement(pair_app(testing->pair, BASELINE), quantity.key))
			add_test(testing, quantity, true);
	}
}

static void add_default_gate(const struct testing *testing)
{
	static const char *const time_units[] = { "ms", "us", "ns" };
	const struct pair *pair = testing->pair;
	for (const char *const *key = startup_keys; *key; key++)
		add_test(testing, quantity_of_measurement(*key, "ms"), true);
	bool has_single_frames =
		pair->members[BASELINE]->frames && !app_is_of_benchmark_counters(pair_app(pair, BASELINE));
	for (size_t i = 0; !has_single_frames && !has_gated_test(pair) && i < G_N_ELEMENTS(time_units); i++)
		add_measurements(testing, time_units[i], true);

	/* A start-up test draws only a few incidental frames, which are not gated. */
	bool are_frames_gated = has_enough_frames(testing, BASELINE) || !has_gated_test(pair);
	for (enum percentile percentile = 0; percentile < PERCENTILE_COUNT; percentile++) {
		bool is_tail = percentile >= PERCENTILE_95;
		bool stands_in = percentile == PERCENTILE_95 && is_thin(pair, PERCENTILE_99);
		if (!is_tail || (!is_thin(pair, percentile) && (stands_in || percentile == PERCENTILE_99)))
			add_frame_tests(testing, METRIC_P50_MS + percentile, are_frames_gated);
	}
	add_frame_tests(testing, METRIC_JANKY_PCT, are_frames_gated);
	if (has_gated_test(pair)) /* having no frozen frames must not pass a build by itself */
		add_test(testing, quantity_of_metric(METRIC_FROZEN_FRAMES), are_frames_gated);
}

static void add_reported(const struct testing *testing)
{
	static const enum metric usual[] = {
		METRIC_P50_MS,
		METRIC_P50_MS + PERCENTILE_90,
		METRIC_P50_MS + PERCENTILE_99,
		METRIC_JANKY_PCT,
		METRIC_FROZEN_FRAMES,
		METRIC_OVERRUN_P50_MS + PERCENTILE_90,
		METRIC_HITCH_MS_PER_S,
		METRIC_ACTIVE_FPS,
	};
	for (size_t i = 0; i < G_N_ELEMENTS(usual); i++) {
		struct quantity quantity = quantity_of_metric(usual[i]);
		if (!quantity_needs_rows(&quantity) || testing->pair->precision == PRECISION_EXACT)
			add_test(testing, quantity, false);
	}
	g_autoptr(GArray) others = standard_quantities();
	FOR_EACH(const struct quantity, other, others) {
		bool is_app_load = other->kind == QUANTITY_CPU && other->figure == CPU_FIGURE_APP;
		if (is_app_load || (other->kind == QUANTITY_EVENTS && other->figure != EVENT_FIGURE_LONGEST_STALL) ||
		    (testing->options->reports_all && (other->kind != QUANTITY_STAGE || other->figure == STAGE_MEAN)))
			add_test(testing, *other, false);
	}
	add_measurements(testing, NULL, false);
}

static void choose_precision(struct pair *pair)
{
	double coverage = INFINITY;
	pair->precision = PRECISION_EXACT;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		for (guint i = 0; i < pair->iteration_counts[role]; i++) {
			const struct app *app = member_iteration(pair->members[role], i)->app;
			pair->precision = MIN(pair->precision, app_precision(app));
			coverage = app->rows.kind ? fmin(coverage, app->rows.coverage) : coverage;
		}
	}
	if (coverage < SUFFICIENT_COVERAGE)
		remark(pair->remarks.cautions, "low-coverage",
		       "Rows cover as little as %.0f%% of an iteration's frames, so percentiles come from the device's "
		       "counters, which cover all.",
		       floor(100 * coverage));
}

void add_metric_tests(struct pair *pair, const struct comparison_options *options, const GArray *gated,
		      bool is_comparable)
{
	const struct testing testing = { pair, options, is_comparable };
	choose_precision(pair);
	for (guint i = 0; i < gated->len; i++)
		add_test(&testing, g_array_index(gated, struct quantity, i), true);
	if (!gated->len && pair_key(pair, BASELINE)->source == SOURCE_LOG)
		add_log_gate(&testing);
	else if (!gated->len)
		add_default_gate(&testing);
	if (!gated->len)
		add_anr_test(&testing);
	if (!has_gated_test(pair) && !pair->remarks.obstacles->len)
		remark(pair->remarks.obstacles, "nothing-gated",
		       "No gated metric can be measured here. Name another with --metric; --all lists what there is.");
	add_reported(&testing);
}
