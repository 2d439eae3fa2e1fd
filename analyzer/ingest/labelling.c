#include "analyzer/ingest/labelling.h"

/* An archive's single top folder is mostly the folder that was packed, but can be a scenario or a device. */
static bool apply_layout(const struct labelling *labelling, const char *label_path, struct labels *labels)
{
	struct layout *layout = labelling->layout;
	if (!layout || layout_apply(layout, label_path, labels))
		return true;
	g_autofree char *whole_path = g_strconcat(labelling->top_folder, label_path, NULL);
	return layout_apply(layout, whole_path, labels);
}

/*
 * Macrobenchmark names a trace Class_test_iter009_DATE.perfetto-trace. It gets the labels of that iteration in the
 * benchmark's results, unless the user has labelled iterations.
 */
static void label_benchmark_trace(const char *path, struct labels *labels, GStringChunk *strings)
{
	const char **values = labels->values;
	struct span name = span_of(path);
	struct span rest;
	int64_t iteration;
	span_split_last(name, "/", NULL, &name);
	if (values[LABEL_ITERATION] || !span_split_last(name, "_iter", &name, &rest) ||
	    !span_split(name, "_", NULL, &name) || !name.size || !span_starts_with_digit(rest) ||
	    !span_take_i64(&rest, &iteration) || !span_contains(rest, ".perfetto-trace"))
		return;
	g_autofree char *test = g_strndup(name.data, name.size);
	g_autofree char *nested = values[LABEL_SCENARIO] ? g_strconcat(values[LABEL_SCENARIO], "/", test, NULL) : NULL;
	g_autofree char *number = g_strdup_printf("%" PRId64, iteration);
	values[LABEL_SCENARIO] = g_string_chunk_insert_const(strings, nested ?: test);
	values[LABEL_ITERATION] = g_string_chunk_insert_const(strings, number);
}

bool label_file(const struct labelling *labelling, const char *label_path, struct incoming_file *file)
{
	struct labels *labels = &file->options.labels;
	struct labels given = *labels;
	bool fits_layout = apply_layout(labelling, label_path, labels);
	for (int label = 0; label < LABEL_COUNT; label++)
		labels->values[label] = given.values[label] ?: labels->values[label];
	labels->values[LABEL_PACKAGE] = labels->values[LABEL_PACKAGE] ?: labelling->default_package;
	label_benchmark_trace(label_path, labels, labelling->strings);
	file->is_run_defaulted = !labels->values[LABEL_RUN];
	if (file->is_run_defaulted)
		labels->values[LABEL_RUN] = labelling->default_run;
	return fits_layout;
}

const char *distinct_run_name(GHashTable *origins_by_run, const char *name, const char *origin)
{
	const char *earlier_origin = g_hash_table_lookup(origins_by_run, name);
	if (!earlier_origin)
		g_hash_table_insert(origins_by_run, g_strdup(name), g_strdup(origin));
	return earlier_origin && strcmp(earlier_origin, origin) != 0 ? origin : name;
}
