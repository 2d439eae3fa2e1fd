#include "analyzer/results/history/draft.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/conditions.h"
#include "analyzer/results/gate/digest.h"
#include "analyzer/results/gate/shared_frames.h"
#include "analyzer/results/gate/subjects.h"

#include <math.h>

/*
 * A percentile's values must share the precision of the subject's coarsest run, which may be its last. So they are kept
 * at each precision that is still possible. Other quantities are the same at all, and are kept at the coarsest.
 */
struct series_draft {
	struct history_series at[PRECISION_EXACT + 1];
};

struct condition_draft {
	char *value;     /* in the last run that said */
	GArray *changes; /* of struct caution */
};

struct subject_draft {
	struct history_subject *subject; /* NULL once it is finished */
	const GArray *followed;
	GStringChunk *strings;
	GArray *series;     /* of struct series_draft, one for each of `followed` */
	GArray *conditions; /* of struct condition_draft, one for each of conditions[] */
	struct frame_set last_frames;
	struct remarks outages;
	GArray *digest; /* of the runs' cautions */
	guint runs_as_bystander;
};

static void series_draft_clear(void *series)
{
	for (enum precision precision = 0; precision <= PRECISION_EXACT; precision++)
		history_series_clear(&((struct series_draft *)series)->at[precision]);
}

static void condition_draft_clear(void *pointer)
{
	struct condition_draft *condition = pointer;
	g_free(condition->value);
	g_array_unref(condition->changes);
}

static const char *kept_name(GStringChunk *strings, const char *name)
{
	return name ? g_string_chunk_insert_const(strings, name) : NULL;
}

struct subject_draft *subject_draft_new(const struct app_key *key, const GArray *followed, GStringChunk *strings)
{
	struct app_key own = *key;
	for (enum label label = 0; label < LABEL_COUNT; label++)
		own.labels.values[label] = kept_name(strings, key->labels.values[label]);
	own.window_name = kept_name(strings, key->window_name);
	struct subject_draft *draft = g_new(struct subject_draft, 1);
	*draft = (struct subject_draft){
		.subject = history_subject_new(&own),
		.followed = followed,
		.strings = strings,
		.series = array_new_with_clear(sizeof(struct series_draft), series_draft_clear),
		.conditions = array_new_with_clear(sizeof(struct condition_draft), condition_draft_clear),
		.outages = remarks_new(),
		.digest = digest_new(),
	};
	for (guint i = 0; i < followed->len; i++)
		g_array_append_vals(draft->series, &(struct series_draft){ 0 }, 1);
	for (const struct condition *condition = conditions; condition->name; condition++)
		g_array_append_vals(draft->conditions, &(struct condition_draft){ NULL, cautions_new() }, 1);
	return draft;
}

void subject_draft_free(void *pointer)
{
	struct subject_draft *draft = pointer;
	g_clear_pointer(&draft->subject, history_subject_free);
	g_array_unref(draft->series);
	g_array_unref(draft->conditions);
	frame_set_clear(&draft->last_frames);
	remarks_clear(&draft->outages);
	g_array_unref(draft->digest);
	g_free(draft);
}

const struct app_key *subject_draft_key(const struct subject_draft *draft)
{
	return &draft->subject->key;
}

static enum precision finest_precision(const struct subject_draft *draft, const struct followed *followed)
{
	return quantity_percentile(&followed->quantity) < PERCENTILE_COUNT ? draft->subject->precision
									   : PRECISION_LABELS;
}

static struct history_series *series_at(const struct subject_draft *draft, guint index, enum precision precision)
{
	return &g_array_index(draft->series, struct series_draft, index).at[precision];
}

static void add_point(struct history_series *series, struct history_point point)
{
	if (!series->points) {
		series->points = g_array_new(false, false, sizeof point);
		series->iterations = g_array_new(false, false, sizeof(struct datum));
	}
	point.first_iteration = series->iterations->len;
	g_array_append_val(series->points, point);
}

static void add_points(struct subject_draft *draft, const struct run *run, struct observation *observation)
{
	FOR_EACH(const struct followed, followed, draft->followed) {
		for (enum precision precision = 0; precision <= finest_precision(draft, followed); precision++) {
			struct history_point point = { run, observe(observation, &followed->quantity, precision) };
			if (!isfinite(point.datum.value))
				continue;
			point.datum.blur = observe_blur(observation, &followed->quantity, precision);
			add_point(series_at(draft, followed_index, precision), point);
		}
	}
}

/* Sentences that name their run differ from all before them, so this does not search for repeats as remark() does. */
static void move_sentences(GArray *list, GArray *from)
{
	gsize count;
	g_autofree struct caution *sentences = g_array_steal(from, &count);
	g_array_append_vals(list, sentences, (guint)count);
}

static void note_changed_conditions(struct subject_draft *draft, const struct run *run,
				    const struct observation *observation)
{
	FOR_EACH(struct condition_draft, last, draft->conditions) {
		const struct condition *condition = &conditions[last_index];
		char *value = condition->of(observation);
		if (!value)
			continue;
		if (last->value && strcmp(last->value, value) != 0) {
			struct caution change = { "mismatch",
						  g_strdup_printf("The %s changed at %s, from %s to %s.",
								  condition->name, run->name, last->value, value) };
			g_array_append_val(last->changes, change);
		}
		g_free(last->value);
		last->value = value;
	}
}

static void note_cautions(struct subject_draft *draft, const struct run *run, const struct observation *observation)
{
	struct frame_set frames = frame_set_of(observation, 1);
	int64_t shared = draft->subject->runs->len > 1 ? count_frames_in_both(&draft->last_frames, &frames) : 0;
	frame_set_clear(&draft->last_frames);
	draft->last_frames = frames;
	if (!shared && !observation->app->cautions->len)
		return;
	g_autoptr(GArray) cautions = cautions_new();
	remark_on_each(cautions, observation->app->cautions, NULL);
	if (shared)
		remark(cautions, "shared-frames", "It has %s in common with the run before it, which flattens a step.",
		       phrase_plural(shared, "frame").text);
	g_autofree char *whose = g_strconcat("Run ", run->name, NULL);
	digest_add(draft->digest, cautions, whose);
}

void subject_draft_add_run(struct subject_draft *draft, const struct run *run, struct observation *observation)
{
	const struct app *app = observation->app;
	struct history_subject *subject = draft->subject;
	subject->precision = MIN(subject->precision, app_precision(app));
	g_array_append_vals(subject->runs, &(struct history_run){ run, app_frames(app), subject->iteration_names->len },
			    1);
	add_points(draft, run, observation);
	note_changed_conditions(draft, run, observation);
	note_cautions(draft, run, observation);
	draft->runs_as_bystander +=
		app->key.source == SOURCE_ATRACE && app_is_bystander(app, observation->report->apps);
}

void subject_draft_add_iteration(struct subject_draft *draft, struct observation *observation)
{
	struct history_subject *subject = draft->subject;
	struct history_run *run = &g_array_index(subject->runs, struct history_run, subject->runs->len - 1);
	const char *name = observation->app->key.labels.values[LABEL_ITERATION];
	g_ptr_array_add(subject->iteration_names, (void *)kept_name(draft->strings, name));
	run->iteration_count++;
	FOR_EACH(const struct followed, followed, draft->followed) {
		for (enum precision precision = 0; precision <= finest_precision(draft, followed); precision++) {
			struct history_series *series = series_at(draft, followed_index, precision);
			struct history_point *point =
				series->points
					? &g_array_index(series->points, struct history_point, series->points->len - 1)
					: NULL;
			if (!point || point->run != run->run)
				continue;
			struct datum datum = observe(observation, &followed->quantity,
						     MIN(precision, app_precision(observation->app)));
			g_array_append_val(series->iterations, datum);
			point->iteration_count++;
		}
	}
}

void subject_draft_add_outage(struct subject_draft *draft, const struct outage *outage)
{
	append_outage(&draft->outages, outage);
}

bool subject_draft_is_bystander(const struct subject_draft *draft)
{
	return 2 * draft->runs_as_bystander > draft->subject->runs->len;
}

static bool has_event(const struct history_series *series)
{
	FOR_EACH(const struct history_point, point, series->points)
		if (point->datum.value > 0)
			return true;
	return false;
}

/* Takes over the series' arrays. */
static void add_series(struct history_subject *subject, struct history_series *series, struct quantity quantity)
{
	FOR_EACH(const struct history_point, point, series->points) {
		test_scale_fit(&quantity.test_scale, &point->datum, 1);
		if (point->datum.is_lower_bound)
			remark(subject->remarks.cautions, "open-ended",
			       "%s reaches the histogram's last bucket, which has no end; it counts as %g ms there.",
			       quantity.key, point->datum.value);
	}
	series->quantity = quantity;
	g_array_append_vals(subject->series, series, 1);
	*series = (struct history_series){ 0 };
}

struct history_subject *subject_draft_finish(struct subject_draft *draft, const GArray *margins, guint all_runs)
{
	struct history_subject *subject = draft->subject;
	FOR_EACH(const struct followed, followed, draft->followed) {
		struct history_series *series = series_at(draft, followed_index, finest_precision(draft, followed));
		struct quantity quantity = followed->quantity;
		quantity_set_margin(&quantity, margins, &subject->key.labels);
		if (series->points && (!followed->needs_event || has_event(series)))
			add_series(subject, series, quantity);
	}
	GArray *cautions = subject->remarks.cautions;
	FOR_EACH(struct condition_draft, condition, draft->conditions)
		move_sentences(cautions, condition->changes);
	move_sentences(cautions, draft->outages.cautions);
	move_sentences(subject->remarks.obstacles, draft->outages.obstacles);
	remark_on_digest(cautions, draft->digest);
	if (subject->runs->len < all_runs)
		remark(cautions, "absent", "It is absent from %u of the %u runs.", all_runs - subject->runs->len,
		       all_runs);
	return subject->series->len ? g_steal_pointer(&draft->subject) : NULL;
}
