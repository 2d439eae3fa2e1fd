#include "analyzer/series/warnings.h"

struct collection {
	const struct selection *selection;
	const char *run;
	GArray *warnings;
	guint limit;
	int64_t total;
};

static void warning_clear(void *pointer)
{
	struct import_warning *warning = pointer;
	g_free(warning->path);
	g_free(warning->message);
}

static void collect(const struct labels *labels, const char *path, const struct diagnostic *diagnostic, void *context)
{
	struct collection *collection = context;
	struct labels place = *labels;
	place.values[LABEL_RUN] = collection->run;
	if (diagnostic->severity != SEVERITY_WARNING || !selection_allows_place(collection->selection, &place) ||
	    collection->total++ >= collection->limit)
		return;
	struct import_warning warning = { g_strdup(path), diagnostic->line, g_strdup(diagnostic->message) };
	g_array_append_val(collection->warnings, warning);
}

GArray *import_warnings_of(const struct catalog *catalog, guint limit, int64_t *total)
{
	struct collection collection = { catalog->selection, NULL,
					 g_array_new(false, false, sizeof(struct import_warning)), limit };
	g_array_set_clear_func(collection.warnings, warning_clear);
	for (guint i = 0; i < catalog->runs->len; i++) {
		const struct run *run = &g_array_index(catalog->runs, struct run, i);
		collection.run = run->name;
		store_each_diagnostic(catalog->store, run->id, 0, collect, &collection);
	}
	*total = collection.total;
	return collection.warnings;
}
