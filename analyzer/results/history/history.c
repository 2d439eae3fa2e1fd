#include "analyzer/results/history/history.h"

#include "analyzer/results/catalog/load.h"

void history_series_clear(void *pointer)
{
	struct history_series *series = pointer;
	g_clear_pointer(&series->points, g_array_unref);
	g_clear_pointer(&series->iterations, g_array_unref);
}

struct history_subject *history_subject_new(const struct app_key *key)
{
	struct history_subject *subject = g_new(struct history_subject, 1);
	*subject = (struct history_subject){
		.key = *key,
		.precision = PRECISION_EXACT,
		.runs = g_array_new(false, false, sizeof(struct history_run)),
		.iteration_names = g_ptr_array_new(),
		.series = array_new_with_clear(sizeof(struct history_series), history_series_clear),
		.remarks = remarks_new(),
	};
	return subject;
}

void history_subject_free(void *pointer)
{
	struct history_subject *subject = pointer;
	g_array_unref(subject->runs);
	g_ptr_array_unref(subject->iteration_names);
	g_array_unref(subject->series);
	remarks_clear(&subject->remarks);
	g_free(subject);
}

struct history *history_new(struct catalog *catalog)
{
	struct history *history = g_new(struct history, 1);
	*history = (struct history){ catalog, catalog->runs, g_ptr_array_new_with_free_func(history_subject_free),
				     remarks_new() };
	return history;
}

void history_free(struct history *history)
{
	g_ptr_array_unref(history->subjects);
	remarks_clear(&history->remarks);
	catalog_free(history->catalog);
	g_free(history);
}
