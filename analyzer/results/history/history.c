#include "analyzer/results/history/history.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/gate/conditions.h"
#include "analyzer/results/gate/digest.h"
#include "analyzer/results/gate/keys.h"
#include "analyzer/results/gate/margin_file.h"
#include "analyzer/results/gate/shared_frames.h"

#include <math.h>

struct entry {
	const struct run *run; /* in the catalog's array, so addresses are in order of time */
	struct app_key subject;
	struct observation observation;
	const GPtrArray *outages; /* of struct outage: those of its whole run; may be NULL */
};

static int by_subject_and_time(const void *a_entry, const void *b_entry)
{
	const struct entry *a = a_entry;
	const struct entry *b = b_entry;
	return app_key_compare(&a->subject, &b->subject) ?: (a->run > b->run) - (a->run < b->run);
}

/* From a run's name to an array of its struct outage. */
static GHashTable *outages_by_run(const GArray *outages)
{
	GHashTable *by_run = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
	FOR_EACH(struct outage, outage, outages) {
		const char *run = outage->key.labels.values[LABEL_RUN];
		if (!g_hash_table_contains(by_run, run))
			g_hash_table_insert(by_run, (void *)run, g_ptr_array_new());
		g_ptr_array_add(g_hash_table_lookup(by_run, run), outage);
	}
	return by_run;
}

static GArray *entries_of(const struct report *report, enum source source, GHashTable *outages)
{
	g_autoptr(GHashTable) runs_by_id = g_hash_table_new(g_int64_hash, g_int64_equal);
	FOR_EACH(struct run, run, report->catalog->runs)
		g_hash_table_insert(runs_by_id, &run->id, run);
	GArray *entries = g_array_new(false, false, sizeof(struct entry));
	FOR_EACH_POINTER(const struct app, app, report->apps) {
		struct entry entry = { g_hash_table_lookup(runs_by_id, &app->capture->run_id), app->key,
				       observation_of(report, app) };
		entry.outages = g_hash_table_lookup(outages, entry.run->name);
		entry.subject.labels.values[LABEL_RUN] = NULL;
		if (source == SOURCE_COUNT || source == app->key.source)
			g_array_append_val(entries, entry);
	}
	g_array_sort(entries, by_subject_and_time);
	return entries;
}

static void series_free_parts(void *pointer)
{
	struct history_series *series = pointer;
	g_array_unref(series->points);
	g_array_unref(series->steps);
}

static void subject_free(void *pointer)
{
	struct history_subject *subject = pointer;
	g_array_unref(subject->runs);
	g_array_unref(subject->series);
	remarks_clear(&subject->remarks);
	g_free(subject);
}

static void add_series(struct history_subject *subject, struct quantity quantity, const struct history_options *options,
		       struct entry *entries, size_t count)
{
	quantity_set_margin(&quantity, options->margins, &subject->app->key.labels);
	g_autoptr(GArray) points = g_array_new(false, false, sizeof(struct history_point));
	g_autoptr(GArray) data = g_array_new(false, false, sizeof(struct datum));
	for (size_t i = 0; i < count; i++) {
		struct history_point point = { entries[i].run,
					       observe(&entries[i].observation, &quantity, subject->precision) };
		if (!isfinite(point.datum.value))
			continue;
		point.datum.blur = observe_blur(&entries[i].observation, &quantity, subject->precision);
		if (point.datum.is_lower_bound)
			remark(subject->remarks.cautions, "open-ended",
			       "%s reaches the histogram's last bucket, which has no end; it counts as %g ms there.",
			       quantity.key, point.datum.value);
		g_array_append_val(points, point);
		g_array_append_val(data, point.datum);
	}
	if (!points->len)
		return;
	test_scale_fit(&quantity.test_scale, (void *)data->data, data->len);
	struct history_series series = { quantity, g_array_ref(points),
					 find_steps(&quantity.test_scale, (void *)data->data, data->len) };
	g_array_append_val(subject->series, series);
}

static void note_changed_conditions(struct history_subject *subject, const struct entry *entries, size_t count)
{
	for (const struct condition *condition = conditions; condition->name; condition++) {
		g_autofree char *last = NULL;
		for (size_t i = 0; i < count; i++) {
			char *value = condition->of(&entries[i].observation);
			if (last && value && strcmp(last, value) != 0)
				remark(subject->remarks.cautions, "mismatch", "The %s changed at %s, from %s to %s.",
				       condition->name, entries[i].run->name, last, value);
			if (value) {
				g_free(last);
				last = value;
			}
		}
	}
}

static int64_t frames_shared_with_run_before(const struct entry *entry)
{
	g_autoptr(GArray) before = g_array_new(false, false, sizeof(struct observation));
	g_autoptr(GArray) after = g_array_new(false, false, sizeof(struct observation));
	return count_shared_frames(g_array_append_val(before, entry[-1].observation),
				   g_array_append_val(after, entry->observation));
}

static void note_evidence(struct history_subject *subject, const struct entry *entries, size_t count)
{
	g_autoptr(GArray) digest = digest_new();
	for (size_t i = 0; i < count; i++) {
		const struct observation *observation = &entries[i].observation;
		AUTO_CLEAR(remarks) own = remarks_new();
		remark_on_each(own.cautions, observation->app->cautions, NULL);
		int64_t shared = i ? frames_shared_with_run_before(&entries[i]) : 0;
		if (shared)
			remark(own.cautions, "shared-frames",
			       "It has %s in common with the run before it, which flattens a step.",
			       phrase_plural(shared, "frame").text);
		g_autofree char *whose = g_strconcat("Run ", entries[i].run->name, NULL);
		digest_add(digest, own.cautions, whose);
		if (!entries[i].outages)
			continue;
		FOR_EACH_POINTER(const struct outage, outage, entries[i].outages)
			if (outage_is_of(outage, observation->report, observation->app))
				remark_on_outage(&subject->remarks, outage, NULL);
	}
	remark_on_digest(subject->remarks.cautions, digest);
}

/* A column of zeros would say nothing, so the series is there only if some run has such an event. */
static void add_rare_events(struct history_subject *subject, struct quantity quantity,
			    const struct history_options *options, struct entry *entries, size_t count)
{
	for (size_t i = 0; i < count; i++) {
		if (observe(&entries[i].observation, &quantity, subject->precision).value > 0) {
			add_series(subject, quantity, options, entries, count);
			return;
		}
	}
}

static void add_subject(struct history *history, const struct history_options *options, const GArray *quantities,
			struct entry *entries, size_t count)
{
	struct history_subject *subject = g_new(struct history_subject, 1);
	*subject = (struct history_subject){ entries[count - 1].observation.app, PRECISION_EXACT,
					     g_array_new(false, false, sizeof(struct history_run)),
					     g_array_new(false, false, sizeof(struct history_series)), remarks_new() };
	g_array_set_clear_func(subject->series, series_free_parts);
	for (size_t i = 0; i < count; i++) {
		const struct app *app = entries[i].observation.app;
		subject->precision = MIN(subject->precision, app_precision(app));
		g_array_append_vals(subject->runs, &(struct history_run){ entries[i].run, app_frames(app) }, 1);
	}
	for (guint i = 0; i < quantities->len; i++)
		add_series(subject, g_array_index(quantities, struct quantity, i), options, entries, count);
	if (!options->keys) {
		add_rare_events(subject, quantity_of_metric(METRIC_FROZEN_FRAMES), options, entries, count);
		add_rare_events(subject, quantity_of_events(EVENT_FIGURE_STALLS), options, entries, count);
	}
	note_changed_conditions(subject, entries, count);
	note_evidence(subject, entries, count);
	guint runs = entries->observation.report->catalog->runs->len;
	if (count < runs)
		remark(subject->remarks.cautions, "absent", "It is absent from %zu of the %u runs.", runs - count,
		       runs);
	if (subject->series->len)
		g_ptr_array_add(history->subjects, subject);
	else
		subject_free(subject);
}

static bool add_quantities(GArray *quantities, const char *const *keys, const struct report *report, GError **error)
{
	for (struct quantity quantity; *keys; keys++) {
		if (!quantity_find(*keys, report->apps, &quantity, error))
			return false;
		g_array_append_val(quantities, quantity);
	}
	return true;
}

struct history *history_build(const struct report *report, const struct history_options *options, GError **error)
{
	static const char *const usual_keys[] = { "p90_ms", "janky_pct", "launch_ms", "vr_fps", "anrs", NULL };
	g_autoptr(GArray) quantities = g_array_new(false, false, sizeof(struct quantity));
	g_autoptr(GPtrArray) keys = g_ptr_array_new();
	FOR_EACH_POINTER(struct app, app, report->apps)
		g_ptr_array_add(keys, &app->key);
	if (!check_margin_rules(options->margins, keys, report->apps, error) ||
	    !add_quantities(quantities, options->keys ?: usual_keys, report, error) ||
	    (!options->keys && !add_quantities(quantities, startup_keys, report, error)))
		return NULL;
	AUTO_FREE(history) history = g_new(struct history, 1);
	history->subjects = g_ptr_array_new_with_free_func(subject_free);
	history->runs = report->catalog->runs;
	history->remarks = remarks_new();
	if (options->margins) {
		g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
		mark_used_sections(used, options->margins, keys, report->request.selection);
		remark_on_unused_sections(history->remarks.cautions, options->margins, used);
	}
	FOR_EACH(const struct outage, outage, options->outages)
		if (outage_has_no_entry(outage))
			remark_on_outage(&history->remarks, outage, NULL);
	g_autoptr(GHashTable) outages = outages_by_run(options->outages);
	g_autoptr(GArray) all = entries_of(report, options->source, outages);
	struct entry *entries = (void *)all->data;
	for (guint first = 0, end = 0; first < all->len; first = end) {
		while (end < all->len && app_key_compare(&entries[first].subject, &entries[end].subject) == 0)
			end++;
		add_subject(history, options, quantities, entries + first, end - first);
	}
	if (!store_check(report->catalog->store, error))
		return NULL;
	if (!history->subjects->len) {
		fail_no_match(report->catalog, options->keys ? options->keys[0] : "frames", error);
		return NULL;
	}
	return g_steal_pointer(&history);
}

void history_free(struct history *history)
{
	g_ptr_array_unref(history->subjects);
	remarks_clear(&history->remarks);
	g_free(history);
}

const struct step *series_step_at(const struct history_series *series, size_t index)
{
	FOR_EACH(const struct step, step, series->steps)
		if (step->index == index)
			return step;
	return NULL;
}
