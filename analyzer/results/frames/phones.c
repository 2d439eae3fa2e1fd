#include "analyzer/results/frames/phones.h"

#include "analyzer/base/names.h"

enum {
	MAX_NAMED_MODELS = 3
};

static void add_once(GPtrArray *names, const char *name)
{
	if (!g_ptr_array_find(names, name, NULL))
		g_ptr_array_add(names, (void *)name);
}

/* Adds the value that all files of one run and device agree on, or else the values in the entry's own files. */
static bool add_values_of_device(GPtrArray *values, const struct app *app, const struct device_fact *said)
{
	if (said->value && !said->other) {
		add_once(values, said->value);
		return true;
	}
	bool has_own = false;
	FOR_EACH_POINTER(const struct fact, fact, said->by_files) {
		if (g_hash_table_contains(app->files, &fact->file_id)) {
			add_once(values, fact->value);
			has_own = true;
		}
	}
	return has_own;
}

static int by_run_and_device(const void *a_pointer, const void *b_pointer)
{
	const struct capture *a = *(void *const *)a_pointer;
	const struct capture *b = *(void *const *)b_pointer;
	return compare_i64(a->run_id, b->run_id)
		       ?: name_compare(a->labels.values[LABEL_DEVICE], b->labels.values[LABEL_DEVICE]);
}

GPtrArray *entry_devices(const struct app *app, const struct catalog *catalog)
{
	GPtrArray *devices = g_ptr_array_new();
	GHashTableIter files;
	g_hash_table_iter_init(&files, app->files);
	for (void *capture; catalog->facts->len && g_hash_table_iter_next(&files, NULL, &capture);)
		if (!devices->len || by_run_and_device(&capture, &devices->pdata[devices->len - 1]) != 0)
			g_ptr_array_add(devices, capture);
	g_ptr_array_sort(devices, by_run_and_device);
	guint count = 0;
	for (guint i = 0; i < devices->len; i++)
		if (!count || by_run_and_device(&devices->pdata[i], &devices->pdata[count - 1]) != 0)
			devices->pdata[count++] = devices->pdata[i];
	g_ptr_array_set_size(devices, (gint)count);
	return devices;
}

/* Returns the fact's values, in order. `has_unnamed` tells whether some device label has no value in any run. */
static GPtrArray *values_of(const struct app *app, const struct catalog *catalog, const GPtrArray *devices,
			    const char *key, bool *has_unnamed)
{
	GPtrArray *values = g_ptr_array_new();
	g_autoptr(GPtrArray) labels = g_ptr_array_new();
	g_autoptr(GPtrArray) named_labels = g_ptr_array_new();
	FOR_EACH_POINTER(const struct capture, device, devices) {
		add_once(labels, device->labels.values[LABEL_DEVICE]);
		if (add_values_of_device(values, app, device_fact(catalog->fact_index, device, key)))
			add_once(named_labels, device->labels.values[LABEL_DEVICE]);
	}
	g_ptr_array_sort(values, name_pointer_compare);
	*has_unnamed = named_labels->len < labels->len;
	return values;
}

/* "A", "A and B" or "A, B and C"; NULL for none. */
static const char *listed(const GPtrArray *names, const struct catalog *catalog)
{
	if (names->len < 2)
		return names->len ? names->pdata[0] : NULL;
	g_autoptr(GString) list = g_string_new(NULL);
	for (guint i = 0; i < names->len; i++)
		g_string_append_printf(list, "%s%s",
				       !i                   ? ""
				       : i + 1 < names->len ? ", "
							    : " and ",
				       (const char *)names->pdata[i]);
	return g_string_chunk_insert_const(catalog->strings, list->str);
}

void name_phones(struct app *app, const struct catalog *catalog)
{
	if (!catalog->facts->len)
		return;
	g_autoptr(GPtrArray) devices = entry_devices(app, catalog);
	bool has_unnamed;
	g_autoptr(GPtrArray) fingerprints = values_of(app, catalog, devices, FACT_FINGERPRINT, &has_unnamed);
	app->fingerprint = listed(fingerprints, catalog);
	g_autoptr(GPtrArray) models = values_of(app, catalog, devices, FACT_DEVICE_MODEL, &has_unnamed);
	g_autofree char *others = NULL;
	if (models->len > MAX_NAMED_MODELS) {
		others = g_strdup_printf("%u other models", models->len - (MAX_NAMED_MODELS - 1));
		g_ptr_array_set_size(models, MAX_NAMED_MODELS - 1);
		g_ptr_array_add(models, others);
	}
	if (models->len && has_unnamed)
		g_ptr_array_add(models, (void *)"unnamed phones");
	app->device_model = listed(models, catalog);
}
