#include "reports/wording/frames.h"

#include "analyzer/results/frames/refresh.h"
#include "analyzer/rules/jank/device_math.h"
#include "analyzer/rules/jank/refresh.h"

#include <math.h>

const char *key_title(const struct app_key *key)
{
	bool is_bare_layer = key->source == SOURCE_SF_TIMESTATS && key->window_name;
	return key->labels.values[LABEL_PACKAGE] ?: is_bare_layer ? "(no app)" : "(unnamed app)";
}

const char *app_title(const struct app *app)
{
	return key_title(&app->key);
}

bool apps_share_title(const GPtrArray *apps)
{
	for (guint i = 1; i < apps->len; i++)
		if (strcmp(app_title(apps->pdata[i]), app_title(apps->pdata[0])) != 0)
			return false;
	return true;
}

const char *basis_key(enum basis basis)
{
	return basis == BASIS_DEVICE ? "device" : "frames";
}

GPtrArray *app_qualifiers(const struct app *app)
{
	const struct app_key *key = &app->key;
	const char *const *labels = key->labels.values;
	GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
	if (key->window_name)
		g_ptr_array_add(parts, g_strdup(*key->window_name ? key->window_name : "(unnamed window)"));
	if (is_known(key->version_code))
		g_ptr_array_add(parts, g_strdup_printf("version %" PRId64, key->version_code));
	if (is_known(key->day_unix_ms))
		g_ptr_array_add(parts, g_strdup(phrase_day(key->day_unix_ms).text));
	if (labels[LABEL_SCENARIO])
		g_ptr_array_add(parts, g_strdup(labels[LABEL_SCENARIO]));
	if (labels[LABEL_ITERATION])
		g_ptr_array_add(parts, g_strdup_printf("iteration %s", labels[LABEL_ITERATION]));
	if (labels[LABEL_DEVICE] || app->device_model)
		g_ptr_array_add(parts, g_strdup(labels[LABEL_DEVICE] ?: app->device_model));
	if (labels[LABEL_RUN])
		g_ptr_array_add(parts, g_strdup_printf("run %s", labels[LABEL_RUN]));
	return parts;
}

struct phrase janky_share(const struct figures *figures)
{
	if (figures_judged(figures) <= 0 || !is_known(figures_janky(figures)))
		return phrase_printf("n/a");
	return phrase_printf("%.2f%%", device_janky_percent(figures_janky(figures), figures_judged(figures)));
}

const char *janky_meaning(const struct app *app)
{
	if (source_infos[app->key.source].janky_meaning && !app_is_of_benchmark_counters(app))
		return source_infos[app->key.source].janky_meaning;
	if (app->basis == BASIS_FRAMES && app->rows.plan.model == MODEL_NONE)
		return "took a refresh interval or more";
	switch (app_jank_rule(app)) {
	case RULE_AT_LEAST_INTERVAL:
		return "took a refresh interval or more";
	case RULE_OVER_INTERVAL:
		return "took more than a refresh interval";
	case RULE_DEADLINE:
		return "missed their deadline";
	default:
		return "were janky by the device's rule";
	}
}

const char *no_jank_reason(const struct app *app)
{
	return app_is_of_benchmark_counters(app) ? "the file has no gfxFrameJankPercent"
						 : source_infos[app->key.source].no_jank_reason;
}

struct phrase label_phrase(enum histogram_kind kind, int64_t label_ms)
{
	if (bucket_of_label(kind, label_ms) == bucket_scales[kind].count - 1)
		return bucket_range(kind, bucket_scales[kind].count - 1);
	return is_known(label_ms) ? phrase_printf("%" PRId64, label_ms) : phrase_printf("n/a");
}

struct phrase bucket_range(enum histogram_kind kind, int bucket)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	if (bucket < 0)
		return phrase_printf("n/a");
	if (bucket == scale->count - 1)
		return phrase_printf("%d+", scale->low_ms(bucket));
	return bucket ? phrase_printf("%d-%d", scale->low_ms(bucket), scale->low_ms(bucket + 1))
		      : phrase_printf("<%d", scale->low_ms(1));
}

struct phrase percentile_label(const struct figures *figures, enum histogram_kind kind, enum percentile percentile)
{
	struct label_range range = figures->printed_ranges[percentile];
	int64_t label_ms = figures->percentiles_ms[kind][percentile];
	if (kind == HISTOGRAM_FRAME && !is_known(label_ms) && is_known(range.lowest_ms))
		return phrase_printf("%" PRId64 "-%" PRId64, range.lowest_ms, range.highest_ms);
	return label_phrase(kind, label_ms);
}

struct phrase refresh_rate(const struct app *app)
{
	const struct refresh *refresh = &app->refresh;
	const struct replay_plan *plan = &app->rows.plan;
	if (!app->rows.kind || plan->interval_from != PROVENANCE_ASSUMED || plan->interval_ns <= 0)
		return refresh->commonest_hz ? refresh_phrase(refresh) : phrase_printf("%s", "");
	int assumed_hz = plan_rate_hz(plan);
	if (!refresh->commonest_hz || (refresh->rates->len == 1 && refresh->commonest_hz == assumed_hz))
		return phrase_printf("%d Hz (assumed)", assumed_hz);
	return phrase_printf("%s, judged at %d Hz (assumed)", refresh_phrase(refresh).text, assumed_hz);
}

const char *stage_description(const char *stage)
{
	static const char *const descriptions[][2] = {
		{ "delay", "delay before the frame starts" },
		{ "input", "input handling" },
		{ "animation", "animation callbacks" },
		{ "layout", "layout of views" },
		{ "draw", "drawing on the main thread" },
		{ "sync wait", "sync wait for RenderThread" },
		{ "sync", "sync and bitmap upload" },
		{ "issue", "issuing GPU commands" },
		{ "swap and GPU", "buffer swap and GPU work" },
		/* A log's long frame has the last three as one. */
		{ "render thread", "RenderThread's work" },
		/* A stage table has its own names for them. */
		{ "prepare", "preparing bitmaps" },
		{ "process", "processing GPU commands" },
		{ "execute", "executing the buffer swap" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(descriptions); i++)
		if (strcmp(descriptions[i][0], stage) == 0)
			return descriptions[i][1];
	return stage;
}

const char *blame_title(const char *stage, enum wait_cause waited_for)
{
	if (waited_for == WAIT_NONE)
		return stage;
	return waited_for == WAIT_FOR_FRAME_BEFORE ? "behind the frame before" : "behind earlier work";
}

const char *wait_cause_key(enum wait_cause cause)
{
	if (cause == WAIT_NONE)
		return NULL;
	return cause == WAIT_FOR_FRAME_BEFORE ? "frame-before" : "other-work";
}

struct phrase measured_phrase(double value)
{
	double size = fabs(value);
	if (size >= 1e15 || (size < 1 && size > 0))
		return phrase_printf("%.3g", value);
	return size >= 10000 || value == round(value) ? phrase_count(llround(value)) : phrase_decimal(value, 1);
}

char *place_text(const char *path, int64_t line)
{
	return is_known(line) ? g_strdup_printf("%s:%" PRId64, path, line) : g_strdup(path);
}

char *join_texts(const char *separator, GPtrArray *parts)
{
	GString *joined = g_string_new(NULL);
	for (guint i = 0; i < parts->len; i++)
		g_string_append_printf(joined, "%s%s", i ? separator : "", (const char *)parts->pdata[i]);
	return g_string_free(joined, false);
}
