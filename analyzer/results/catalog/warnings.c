#include "analyzer/results/catalog/warnings.h"

struct collection {
	const struct selection *selection;
	const char *run;
	struct message_groups warnings;
};

static void collect(const struct labels *labels, const char *path, const struct diagnostic *diagnostic, void *context)
{
	struct collection *collection = context;
	struct labels place = *labels;
	place.values[LABEL_RUN] = collection->run;
	if (diagnostic->severity == SEVERITY_WARNING && selection_allows_place(collection->selection, &place))
		message_groups_add(&collection->warnings, path, diagnostic);
}

struct message_groups import_warnings_of(const struct catalog *catalog)
{
	struct collection collection = { catalog->selection, NULL, message_groups_new() };
	FOR_EACH(const struct run, run, catalog->runs) {
		collection.run = run->name;
		store_each_diagnostic(catalog->store, run->id, 0, collect, &collection);
	}
	return collection.warnings;
}
