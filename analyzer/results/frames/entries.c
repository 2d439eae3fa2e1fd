#include "analyzer/results/frames/entries.h"

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return app_key_compare(a, b);
}

GTree *entry_tree_new(void)
{
	return g_tree_new_full(compare_keys, NULL, NULL, app_free);
}

GTree *entry_index_new(void)
{
	return g_tree_new_with_data(compare_keys, NULL);
}

struct app_key entry_key_for(const struct entries *entries, const struct capture *capture,
			     const struct subject *subject, enum source source)
{
	unsigned grouping = entries->grouping;
	/* Rows of --latency name a layer only where a file holds several, whose frame rates cannot be pooled. */
	bool keeps_window = grouping & BY_WINDOW || source == SOURCE_SF_LATENCY;
	struct app_key key = {
		.labels = capture->labels,
		.window_name = keeps_window ? subject->window_name : NULL,
		.source = source,
		.version_code = UNKNOWN,
		.day_unix_ms = UNKNOWN,
	};
	key.labels.values[LABEL_PACKAGE] = subject->package;
	for (unsigned label = 0; label < LABEL_COUNT; label++)
		if (!(grouping & 1U << label))
			key.labels.values[label] = NULL;
	return key;
}

struct app *entry_for(struct entries *entries, const struct app_key *key, const struct capture *capture)
{
	struct app *app = g_tree_lookup(entries->by_key, key);
	if (!app) {
		app = app_new(key, capture);
		g_tree_insert(entries->by_key, &app->key, app);
	}
	g_hash_table_insert(app->files, (void *)&capture->file_id, (void *)capture);
	/* The entry keeps its first capture by labels and path, whatever the order of import. */
	if (capture != app->capture &&
	    (labels_compare(&capture->labels, &app->capture->labels) ?: strcmp(capture->path, app->capture->path)) < 0)
		app->capture = capture;
	return app;
}
