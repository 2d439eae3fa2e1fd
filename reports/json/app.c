#include "reports/json/app.h"

#include "analyzer/rules/jank/refresh.h"
#include "reports/json/why.h"
#include "reports/wording/frames.h"

static json_t *json_of_worst(const struct worst_frame *worst, bool is_judged)
{
	const struct row_segment *segment = worst->segment;
	bool has_start = segment->track->kind->start_cell != NO_CELL;
	json_t *object = json_object();
	json_object_set_new(object, "duration_ms", json_of_ms(worst->timing.duration_ns));
	json_object_set_new(object, "janky",
			    is_judged && worst->has_verdict ? json_boolean(worst->timing.is_janky) : json_null());
	json_object_set_new(object, "start_ns", json_of_integer(has_start ? worst->timing.start_ns : UNKNOWN));
	json_object_set_new(object, "iteration", json_of_text(segment->capture->labels.values[LABEL_ITERATION]));
	json_object_set_new(object, "window_name", json_of_text(segment->track->subject.window_name));
	json_object_set_new(object, "stage", json_of_text(worst->stage));
	json_object_set_new(object, "waited_for", json_of_text(wait_cause_key(worst->waited_for)));
	json_object_set_new(object, "stage_ms", json_of_ms(worst->stage_ns));
	json_object_set_new(object, "usual_stage_ms", json_of_ms(worst->usual_stage_ns));
	json_object_set_new(object, "path", json_of_text(segment->capture->path));
	json_object_set_new(object, "line", json_of_integer(worst->line));
	return object;
}

static json_t *json_of_rows(const struct row_figures *rows)
{
	if (!rows->kind)
		return json_null();
	json_t *object = json_object();
	json_object_set_new(object, "source", json_of_text(rows->kind->name));
	json_object_set_new(object, "frames", json_integer(rows->frames));
	json_object_set_new(object, "coverage", json_of_real(rows->coverage));
	json_object_set_new(object, "janky_frames", json_of_integer(figures_janky(&rows->replay)));
	json_object_set_new(object, "unfinished_rows", json_integer(rows->unfinished_rows));
	json_object_set_new(object, "untimed_frames", json_integer(figures_untimed(&rows->replay)));
	json_object_set_new(object, "lost_frames", json_integer(rows->lost_frames));
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		json_object_set_new(object, percentile_infos[i].key, json_of_ms(rows->percentiles_ns[i]));
	json_object_set_new(object, "max_ms",
			    json_of_ms(rows->worst_count ? rows->worst[0].timing.duration_ns : UNKNOWN));
	json_object_set_new(object, "model", json_of_text(model_name(rows->plan.model)));
	json_object_set_new(object, "interval_ns", json_of_integer(rows->plan.interval_ns));
	json_object_set_new(
		object, "interval_from",
		json_of_text(is_known(rows->plan.interval_ns) ? provenance_key(rows->plan.interval_from) : NULL));

	json_t *verdicts = json_object();
	for (enum replay_verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
		json_object_set_new(verdicts, replay_verdict_name(verdict), json_integer(rows->verdicts[verdict]));
	json_object_set_new(object, "replays", verdicts);
	json_t *worst = json_array();
	for (size_t i = 0; i < rows->worst_count; i++)
		json_array_append_new(worst, json_of_worst(&rows->worst[i], is_known(figures_janky(&rows->replay))));
	json_object_set_new(object, "worst", worst);
	return object;
}

static void add_subtotal_figures(json_t *object, const struct figures *figures)
{
	for (int i = COUNTER_TOTAL; i <= COUNTER_JANKY; i++)
		json_object_set_new(object, counter_infos[i].key, json_of_integer(figures->profile.counters[i]));
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		json_object_set_new(object, percentile_infos[i].key,
				    json_of_integer(figures->percentiles_ms[HISTOGRAM_FRAME][i]));
}

/* Files are left out: which of them gained a frame depends on how the dumps were saved, not on the app. */
static json_t *json_of_subtotals(const struct app *app, enum subtotal_kind kind)
{
	json_t *array = json_array();
	for (guint i = 0; app->subtotal_kind == kind && i < app->subtotals->len; i++) {
		const struct subtotal *subtotal = app->subtotals->pdata[i];
		json_t *object = kind == SUBTOTAL_DAY
					 ? json_pack("{so}", "day_unix_ms", json_of_integer(subtotal->day_unix_ms))
					 : json_pack("{so}", "iteration", json_of_text(subtotal->name));
		struct figures figures = subtotal_figures(subtotal);
		add_subtotal_figures(object, &figures);
		json_array_append_new(array, object);
	}
	return array;
}

json_t *json_of_cautions(const GArray *cautions)
{
	json_t *array = json_array();
	FOR_EACH(const struct caution, caution, cautions)
		json_array_append_new(array,
				      json_pack("{ssso}", "key", caution->key, "message", json_of_text(caution->text)));
	return array;
}

static json_t *json_of_series(const struct measurement_series *series)
{
	json_t *iterations = json_array();
	FOR_EACH(const struct measured_value, measured, series->values)
		json_array_append_new(iterations,
				      json_pack("{soso}", "iteration",
						json_of_text(measured->capture->labels.values[LABEL_ITERATION]),
						"value", json_of_real(measured->value)));
	json_t *object = json_object();
	json_object_set_new(object, "name", json_of_text(series->name));
	json_object_set_new(object, "unit", json_of_text(series->unit));
	json_object_set_new(object, "min", json_of_real(series->minimum));
	json_object_set_new(object, "median", json_of_real(series->median));
	json_object_set_new(object, "max", json_of_real(series->maximum));
	json_object_set_new(object, "iterations", iterations);
	return object;
}

static json_t *json_of_measurements(const struct app *app)
{
	json_t *array = json_array();
	FOR_EACH(const struct measurement_series, measurement, app->measurements)
		json_array_append_new(array, json_of_series(measurement));
	return array;
}

static json_t *json_of_timeline(const struct profile *profile)
{
	if (!profile->has_timeline)
		return json_null();
	json_t *object = json_object();
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		json_object_set_new(object, timeline_infos[i].key, json_of_integer(profile_timeline(profile, i)));
	return object;
}

static json_t *json_of_histogram_rate(const struct figures *figures)
{
	struct histogram_rate rate = figures_histogram_rate(figures);
	if (!is_known(rate.pauses))
		return json_null();
	return json_pack("{sososo}", "fps", json_of_real(rate.fps), "printed_fps", json_of_real(rate.printed_fps),
			 "pauses", json_of_integer(rate.pauses));
}

static json_t *json_of_layers(const struct app *app)
{
	json_t *array = json_array();
	FOR_EACH_POINTER(const struct subtotal, layer, app->layers) {
		json_t *object = json_pack("{so}", "window_name", json_of_text(layer->name));
		struct figures figures = subtotal_figures(layer);
		add_subtotal_figures(object, &figures);
		json_object_set_new(object, "histogram_rate", json_of_histogram_rate(&figures));
		json_array_append_new(array, object);
	}
	return array;
}

static json_t *json_of_rates(const struct refresh *refresh)
{
	json_t *array = json_array();
	FOR_EACH(const struct rate_frames, rate, refresh->rates)
		json_array_append_new(array, json_pack("{sisIsb}", "rate_hz", rate->rate_hz, "frames",
						       (json_int_t)rate->frames, "is_approximate",
						       refresh->is_inferred || refresh->is_rounded));
	return array;
}

void json_add_app_key(json_t *object, const struct app_key *key)
{
	json_add_labels(object, &key->labels);
	json_object_set_new(object, "window_name", json_of_text(key->window_name));
	json_object_set_new(object, "version_code", json_of_integer(key->version_code));
	json_object_set_new(object, "day_unix_ms", json_of_integer(key->day_unix_ms));
	json_object_set_new(object, "source", json_of_text(source_name(key->source)));
}

json_t *json_of_app(const struct app *app)
{
	const struct figures *headline = &app->headline;
	json_t *object = json_object();
	json_add_app_key(object, &app->key);
	json_object_set_new(object, "basis", json_of_text(basis_key(app->basis)));
	json_object_set_new(object, "duration_name", json_of_text(source_infos[app->key.source].duration_name));
	json_object_set_new(object, "janky_pct", json_of_real(figures_janky_pct(headline)));
	json_object_set_new(object, "judged_frames",
			    json_of_integer(is_known(figures_janky(headline)) ? figures_judged(headline) : UNKNOWN));
	json_object_set_new(object, "refresh_rates", json_of_rates(&app->refresh));
	json_object_set_new(object, "frozen_frames", json_of_integer(figures_frozen(headline)));
	json_add_profile(object, &headline->profile, headline->percentiles_ms[HISTOGRAM_FRAME]);
	for (int i = 0; i < PERCENTILE_COUNT; i++) {
		g_autofree char *key = g_strconcat("gpu_", percentile_infos[i].key, NULL);
		json_object_set_new(object, key, json_of_integer(headline->percentiles_ms[HISTOGRAM_GPU][i]));
	}
	json_object_set_new(object, "timeline", json_of_timeline(&headline->profile));
	json_object_set_new(object, "histogram_rate", json_of_histogram_rate(headline));
	json_object_set_new(object, "span_ns", json_of_integer(app->counters.span_ns));
	json_object_set_new(object, "start_unix_ms", json_of_integer(app->counters.start_unix_ms));
	json_object_set_new(object, "end_unix_ms", json_of_integer(app->counters.end_unix_ms));
	json_object_set_new(object, "rows", json_of_rows(&app->rows));
	json_object_set_new(object, "iterations", json_of_subtotals(app, SUBTOTAL_ITERATION));
	json_object_set_new(object, "days", json_of_subtotals(app, SUBTOTAL_DAY));
	json_object_set_new(object, "layers", json_of_layers(app));
	json_object_set_new(object, "measurements", json_of_measurements(app));
	json_add_why(object, app->why);
	json_object_set_new(object, "cautions", json_of_cautions(app->cautions));
	return object;
}
