#include "analyzer/results/gate/attempts.h"

#include "analyzer/base/names.h"
#include "analyzer/model/failure_warning.h"
#include "analyzer/store/troubled_files.h"

struct collection {
	const struct catalog *catalog;
	GArray *attempts;
};

int places_compare(const struct labels *a, const struct labels *b, enum label last)
{
	int order = 0;
	for (enum label label = LABEL_RUN; label <= last && !order; label++)
		order = a->values[label] == b->values[label] ? 0 : name_compare(a->values[label], b->values[label]);
	return order;
}

static const enum attempt_result results_of_failures[] = {
	[FAILURE_NONE] = ATTEMPT_UNUSABLE,
	[FAILURE_NOT_RUNNING] = ATTEMPT_NOT_RUNNING,
	[FAILURE_NO_ANSWER] = ATTEMPT_NO_ANSWER,
	[FAILURE_UNFINISHED] = ATTEMPT_UNFINISHED,
};

/* Returns NULL where dumpsys was given a pid, or did not name the app. */
static const char *package_in(GStringChunk *strings, struct span process)
{
	g_autofree char *name = g_strstrip(g_strndup(process.data, process.size));
	if (!g_ascii_isalpha(*name) || strchr(name, ' '))
		return NULL;
	g_autofree char *package = package_of_process(name);
	return g_string_chunk_insert_const(strings, package);
}

static void add_file(const struct troubled_file *file, void *context)
{
	const struct collection *collection = context;
	const struct catalog *catalog = collection->catalog;
	struct attempt attempt = { file->labels, file->size_bytes ? ATTEMPT_UNRECOGNISED : ATTEMPT_EMPTY,
				   file->id,     file->path,
				   file->line,   file->size_bytes };
	struct span process = { 0 };
	if (file->warning)
		attempt.result = results_of_failures[failure_in_warning(file->warning, &process)];
	const char *package = process.size ? package_in(catalog->strings, process) : NULL;
	if ((file->has_records && attempt.result == ATTEMPT_UNUSABLE) ||
	    !selection_allows_place(catalog->selection, &file->labels) ||
	    (package && !patterns_allow(catalog->selection->patterns[LABEL_PACKAGE], package)))
		return;
	attempt.labels.values[LABEL_PACKAGE] = package;
	if (file->warning) {
		const char *end = strstr(file->warning, ". ");
		attempt.warning =
			g_string_chunk_insert_len(catalog->strings, file->warning, end ? end - file->warning : -1);
	}
	g_array_append_val(collection->attempts, attempt);
}

static int by_place_and_position(const void *a_attempt, const void *b_attempt)
{
	const struct attempt *a = a_attempt;
	const struct attempt *b = b_attempt;
	return places_compare(&a->labels, &b->labels, LABEL_ITERATION) ?: name_compare(a->path, b->path) ?: compare_i64(a->line, b->line);
}

GArray *attempts_of(const struct catalog *catalog)
{
	struct collection collection = { catalog, g_array_new(false, false, sizeof(struct attempt)) };
	FOR_EACH(const struct run, run, catalog->runs)
		store_each_troubled_file(catalog->store, run->id, catalog->strings, add_file, &collection);
	FOR_EACH(const struct capture, capture, catalog->captures) {
		struct attempt attempt = { capture->labels, ATTEMPT_DATA, capture->file_id, capture->path, UNKNOWN };
		if (selection_allows_place(catalog->selection, &capture->labels))
			g_array_append_val(collection.attempts, attempt);
	}
	g_array_sort(collection.attempts, by_place_and_position);
	return collection.attempts;
}
