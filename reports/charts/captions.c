#include "reports/charts/captions.h"

#include "analyzer/results/report/ranking.h"
#include "analyzer/rules/jank/inference.h"

#include <math.h>

static GPtrArray *subject_parts(const struct app *app)
{
	GPtrArray *parts = app_qualifiers(app);
	g_ptr_array_insert(parts, 0, g_strdup(app_title(app)));
	if (app->refresh.commonest_hz)
		g_ptr_array_add(parts, g_strdup(refresh_rate(app).text));
	return parts;
}

char *subject_caption(const struct app *app)
{
	g_autoptr(GPtrArray) parts = subject_parts(app);
	return join_texts(CAPTION_SEPARATOR, parts);
}

static GPtrArray *contrast_parts(const struct app *app)
{
	GPtrArray *parts = subject_parts(app);
	g_ptr_array_add(parts, g_strdup(source_name(app->key.source)));
	return parts;
}

/* Keeps the parts that are among the others, or those that are not. */
static void keep_parts(GPtrArray *parts, GPtrArray *others, bool are_among)
{
	for (guint i = parts->len; i-- > 0;)
		if (g_ptr_array_find_with_equal_func(others, parts->pdata[i], g_str_equal, NULL) != are_among)
			g_ptr_array_remove_index(parts, i);
}

struct contrast contrast_of(const GPtrArray *apps)
{
	g_autoptr(GPtrArray) shared = contrast_parts(apps->pdata[0]);
	for (guint i = 1; i < apps->len; i++) {
		g_autoptr(GPtrArray) parts = contrast_parts(apps->pdata[i]);
		keep_parts(shared, parts, true);
	}
	struct contrast contrast = { join_texts(CAPTION_SEPARATOR, shared), g_ptr_array_new_with_free_func(g_free) };
	for (guint i = 0; i < apps->len; i++) {
		g_autoptr(GPtrArray) parts = contrast_parts(apps->pdata[i]);
		keep_parts(parts, shared, false);
		g_ptr_array_add(contrast.names,
				parts->len ? join_texts(", ", parts) : g_strdup(app_title(apps->pdata[i])));
	}
	return contrast;
}

void contrast_clear(struct contrast *contrast)
{
	g_free(contrast->shared);
	g_ptr_array_unref(contrast->names);
}

struct phrase bucket_percentile(const struct figures *figures, enum histogram_kind kind, enum percentile percentile)
{
	int64_t label_ms = figures->percentiles_ms[kind][percentile];
	if (!is_known(label_ms))
		return phrase_printf("n/a");
	return phrase_printf("%s ms", bucket_of_label(kind, label_ms) == 0 ? bucket_range(kind, 0).text
									   : label_phrase(kind, label_ms).text);
}

char *headline_caption(const struct app *app)
{
	const struct counter_basis *counters = &app->counters;
	int64_t frames = figures_frames(&app->headline);
	GString *text = g_string_new(phrase_plural(frames, "frame").text);
	if (app->subtotal_kind == SUBTOTAL_ITERATION && app->subtotals->len > 1)
		g_string_append_printf(text, " in %s", phrase_plural(app->subtotals->len, "iteration").text);
	else if (is_known(counters->span_ns))
		g_string_append_printf(text, " in %s", phrase_duration(counters->span_ns).text);
	else if (is_known(counters->start_unix_ms) && is_known(counters->end_unix_ms))
		g_string_append_printf(text, " from %s to %s UTC", phrase_time(counters->start_unix_ms).text,
				       phrase_time(counters->end_unix_ms).text);
	g_string_append_printf(text, CAPTION_SEPARATOR "%s, %s", source_name(app->key.source),
			       app->basis == BASIS_DEVICE ? "as the phone counted" : "from single frames");
	if (app->basis == BASIS_DEVICE && app->rows.frames && !app_has_excess_rows(app))
		g_string_append_printf(text, CAPTION_SEPARATOR "%s in detail (%s)", phrase_count(app->rows.frames).text,
				       phrase_percent(app->rows.frames, frames).text);
	return g_string_free(text, false);
}

char *rows_caption(const struct app *app)
{
	int64_t frames = figures_frames(&app->headline);
	int64_t untimed = figures_untimed(&app->rows.replay);
	GString *text = g_string_new(NULL);
	g_string_printf(text, "%s in detail, from %s", phrase_plural(app->rows.frames, "frame").text,
			source_name(app->key.source));
	if (untimed)
		g_string_append_printf(text, CAPTION_SEPARATOR "%s without a duration not drawn",
				       phrase_count(untimed).text);
	if (!isnan(app->rows.coverage) && !app_has_excess_rows(app))
		g_string_append_printf(text, CAPTION_SEPARATOR "%s of the %s that the phone counted",
				       phrase_percent(app->rows.frames, frames).text, phrase_count(frames).text);
	return g_string_free(text, false);
}

char *filter_caption(const struct row_filter *filter)
{
	if (!row_filter_has_range(filter))
		return filter->skips_flagged ? g_strdup("Rows without flagged frames") : NULL;
	GString *text = g_string_new(filter->skips_flagged ? "Only unflagged frames" : "Only frames");
	if (filter->from_ns)
		g_string_append_printf(text, " from %.10g s", ns_to_s(filter->from_ns));
	if (filter->to_ns)
		g_string_append_printf(text, " up to %.10g s", ns_to_s(filter->to_ns));
	return g_string_free(text, false);
}

struct phrase duration_title(const struct app *app)
{
	return phrase_capitalized(source_infos[app->key.source].duration_name);
}

struct phrase duration_axis_title(const struct app *app)
{
	return phrase_printf("%s (ms, log scale)", duration_title(app).text);
}

void note_add(GString *note, const char *format, ...)
{
	if (note->len)
		g_string_append_c(note, ' ');
	va_list arguments;
	va_start(arguments, format);
	g_string_append_vprintf(note, format, arguments);
	va_end(arguments);
}

static void add_cautions(GString *note, const struct app *app, bool shows_rows)
{
	static const char *const of_rows[] = { "slower-than-rows", "stage-table", NULL };
	const char *opening = "Caution: ";
	FOR_EACH(const struct caution, caution, app->cautions) {
		if (!shows_rows && g_strv_contains(of_rows, caution->key))
			continue;
		const char *stop = strstr(caution->text, ". ");
		note_add(note, "%s%.*s", opening, stop ? (int)(stop - caution->text) + 1 : (int)strlen(caution->text),
			 caution->text);
		opening = "";
	}
}

void note_add_cautions(GString *note, const struct app *app)
{
	add_cautions(note, app, true);
}

void note_add_headline_cautions(GString *note, const struct app *app)
{
	add_cautions(note, app, app->basis == BASIS_FRAMES);
}

void note_add_left_out(GString *note, guint count)
{
	if (count)
		note_add(note, "Not shown: %s with fewer frames.", phrase_plural(count, "entry").text);
}

void note_add_unranked(GString *note, guint count)
{
	note_add(note,
		 "Not shown: %s with fewer janky frames, under %d frames, "
		 "or from a second source of the same app.",
		 phrase_plural(count, "entry").text, TINY_ENTRY_FRAMES);
}

struct refresh_line refresh_line_of(const struct app *app)
{
	const struct refresh *refresh = &app->refresh;
	bool is_assumed = !refresh->commonest_hz;
	int64_t interval_ns = is_assumed ? ASSUMED_INTERVAL_NS : NS_PER_S / refresh->commonest_hz;
	const char *doubt = is_assumed                ? ", assumed"
			    : refresh->rates->len > 1 ? ", commonest"
			    : refresh->is_inferred    ? ", inferred"
			    : refresh->is_rounded     ? ", rounded"
						      : "";
	return (struct refresh_line){
		.interval_ms = ns_to_ms(interval_ns),
		.interval = phrase_printf("%s ms", phrase_ms(interval_ns).text),
		.rate = phrase_printf("(%d Hz%s)", nominal_rate_hz(interval_ns), doubt),
		.pen = { COLOR_GUIDE, 1.5, is_assumed ? DASH_LONG : DASH_NONE },
	};
}

struct phrase refresh_line_label(const struct refresh_line *line)
{
	return phrase_printf("%s %s", line->interval.text, line->rate.text);
}
