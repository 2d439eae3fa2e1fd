#include "reports/json/app.h"

static json_t *json_of_worst(const struct worst_frame *worst)
{
	const struct row_segment *segment = worst->segment;
	bool has_start = segment->track->kind->start_cell != NO_CELL;
	json_t *object = json_object();
	json_object_set_new(object, "duration_ms", json_of_ms(worst->timing.duration_ns));
	json_object_set_new(object, "janky", json_boolean(worst->timing.is_janky));
	json_object_set_new(object, "start_ns", json_of_integer(has_start ? worst->timing.start_ns : UNKNOWN));
	json_object_set_new(object, "iteration", json_of_text(segment->origin->labels.values[LABEL_ITERATION]));
	json_object_set_new(object, "window_name", json_of_text(segment->track->subject.window_name));
	json_object_set_new(object, "stage", json_of_text(worst->stage));
	json_object_set_new(object, "stage_ms", json_of_ms(worst->stage_ns));
	json_object_set_new(object, "usual_stage_ms", json_of_ms(worst->usual_stage_ns));
	json_object_set_new(object, "path", json_of_text(segment->origin->path));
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
	json_object_set_new(object, "lost_frames", json_integer(rows->lost_frames));
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		json_object_set_new(object, percentile_infos[i].key, json_of_ms(rows->percentiles_ns[i]));
	json_object_set_new(object, "max_ms",
			    json_of_ms(rows->worst_count ? rows->worst[0].timing.duration_ns : UNKNOWN));
	json_object_set_new(object, "model", json_of_text(model_name(rows->plan.model)));
	json_object_set_new(object, "interval_ns", json_of_integer(rows->plan.interval_ns));
	json_object_set_new(object, "interval_from", json_of_text(provenance_key(rows->plan.interval_from)));

	json_t *verdicts = json_object();
	for (enum replay_verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
		json_object_set_new(verdicts, replay_verdict_name(verdict), json_integer(rows->verdicts[verdict]));
	json_object_set_new(object, "replays", verdicts);
	json_t *worst = json_array();
	for (size_t i = 0; i < rows->worst_count; i++)
		json_array_append_new(worst, json_of_worst(&rows->worst[i]));
	json_object_set_new(object, "worst", worst);
	return object;
}

/* Files are left out: which of them gained a frame depends on how the dumps were saved, not on the app. */
static json_t *json_of_slices(const struct app *app, enum slice_kind kind)
{
	json_t *array = json_array();
	for (guint i = 0; app->slice_kind == kind && i < app->slices->len; i++) {
		const struct slice *slice = app->slices->pdata[i];
		json_t *object = kind == SLICE_DAY
					 ? json_pack("{so}", "day_unix_ms", json_of_integer(slice->day_unix_ms))
					 : json_pack("{so}", "iteration", json_of_text(slice->name));
		for (int counter = COUNTER_TOTAL; counter <= COUNTER_JANKY; counter++)
			json_object_set_new(object, counter_infos[counter].key,
					    json_of_integer(slice->figures.profile.counters[counter]));
		for (int p = 0; p < PERCENTILE_COUNT; p++)
			json_object_set_new(object, percentile_infos[p].key,
					    json_of_integer(slice->figures.percentiles_ms[HISTOGRAM_FRAME][p]));
		json_array_append_new(array, object);
	}
	return array;
}

static json_t *json_of_cautions(const struct app *app)
{
	json_t *array = json_array();
	for (guint i = 0; i < app->cautions->len; i++) {
		const struct caution *caution = &g_array_index(app->cautions, struct caution, i);
		json_array_append_new(array,
				      json_pack("{ssso}", "key", caution->key, "message", json_of_text(caution->text)));
	}
	return array;
}

json_t *json_of_app(const struct app *app)
{
	const struct figures *headline = &app->headline;
	json_t *object = json_object();
	json_add_labels(object, &app->key.labels);
	json_object_set_new(object, "window_name", json_of_text(app->key.window_name));
	json_object_set_new(object, "version_code", json_of_integer(app->key.version_code));
	json_object_set_new(object, "day_unix_ms", json_of_integer(app->key.day_unix_ms));
	json_object_set_new(object, "source", json_of_text(source_name(app->key.source)));
	json_object_set_new(object, "basis", json_of_text(app->basis == BASIS_DEVICE ? "device" : "frames"));
	json_object_set_new(object, "janky_pct", json_of_real(figures_janky_pct(headline)));
	json_object_set_new(object, "frozen_frames", json_of_integer(figures_frozen(headline)));
	json_add_profile(object, &headline->profile, headline->percentiles_ms[HISTOGRAM_FRAME]);
	for (int i = 0; i < PERCENTILE_COUNT; i++) {
		g_autofree char *key = g_strconcat("gpu_", percentile_infos[i].key, NULL);
		json_object_set_new(object, key, json_of_integer(headline->percentiles_ms[HISTOGRAM_GPU][i]));
	}
	json_object_set_new(object, "span_ns", json_of_integer(app->counters.span_ns));
	json_object_set_new(object, "start_unix_ms", json_of_integer(app->counters.start_unix_ms));
	json_object_set_new(object, "end_unix_ms", json_of_integer(app->counters.end_unix_ms));
	json_object_set_new(object, "rows", json_of_rows(&app->rows));
	json_object_set_new(object, "iterations", json_of_slices(app, SLICE_ITERATION));
	json_object_set_new(object, "days", json_of_slices(app, SLICE_DAY));
	json_object_set_new(object, "cautions", json_of_cautions(app));
	return object;
}
