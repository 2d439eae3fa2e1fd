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

bool label_file(const struct labelling *labelling, const char *label_path, struct incoming_file *file)
{
	struct labels *labels = &file->options.labels;
	struct labels given = *labels;
	bool fits_layout = apply_layout(labelling, label_path, labels);
	for (int label = 0; label < LABEL_COUNT; label++)
		labels->values[label] = given.values[label] ?: labels->values[label];
	labels->values[LABEL_PACKAGE] = labels->values[LABEL_PACKAGE] ?: labelling->default_package;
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
