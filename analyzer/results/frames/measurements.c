#include "analyzer/results/frames/measurements.h"

#include "analyzer/base/names.h"
#include "analyzer/store/measurements.h"

static int by_name_and_unit(const void *a_stored, const void *b_stored)
{
	const struct measurement *a = &((const struct stored_measurement *)a_stored)->measurement;
	const struct measurement *b = &((const struct stored_measurement *)b_stored)->measurement;
	return strcmp(a->name, b->name) ?: g_strcmp0(b->unit, a->unit);
}

void app_add_measured(struct app *app, const char *name, const char *unit, struct measured_value value)
{
	if (!app_measurement(app, name)) {
		struct measurement_series series = { name, unit, g_array_new(false, false, sizeof value) };
		g_array_append_val(app->measurements, series);
	}
	g_array_append_val(app_measurement(app, name)->values, value);
}

static int by_value(const void *a_value, const void *b_value)
{
	double a = ((const struct measured_value *)a_value)->value;
	double b = ((const struct measured_value *)b_value)->value;
	return (a > b) - (a < b);
}

static int by_capture(const void *a_value, const void *b_value)
{
	const struct capture *a = ((const struct measured_value *)a_value)->capture;
	const struct capture *b = ((const struct measured_value *)b_value)->capture;
	return labels_compare(&a->labels, &b->labels) ?: name_compare(a->path, b->path);
}

static void finish_series(struct measurement_series *series)
{
	g_array_sort(series->values, by_value);
	const struct measured_value *values = (void *)series->values->data;
	guint last = series->values->len - 1;
	series->minimum = values[0].value;
	series->median = values[last / 2].value / 2 + values[(last + 1) / 2].value / 2;
	series->maximum = values[last].value;
	g_array_sort(series->values, by_capture);
}

static gboolean finish_app(G_GNUC_UNUSED void *key, void *app, G_GNUC_UNUSED void *context)
{
	GArray *all = ((struct app *)app)->measurements;
	for (guint i = 0; i < all->len; i++)
		finish_series(&g_array_index(all, struct measurement_series, i));
	return false;
}

void finish_measurements(struct entries *entries)
{
	g_tree_foreach(entries->by_key, finish_app, NULL);
}

void add_measurements(struct entries *entries)
{
	const struct catalog *catalog = entries->catalog;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct stored_measurement));
	FOR_EACH(const struct id_range, range, catalog->capture_ranges)
		store_load_measurements(catalog->store, *range, catalog->strings, loaded);
	g_array_sort(loaded, by_name_and_unit);
	FOR_EACH(const struct stored_measurement, stored, loaded) {
		const struct capture *capture = catalog_capture(catalog, stored->capture_id);
		struct subject subject = { .package = stored->measurement.package };
		if (!catalog_selects(catalog, capture, subject.package, NULL))
			continue;
		struct app_key key = entry_key_for(entries, capture, &subject, SOURCE_MACROBENCHMARK);
		app_add_measured(entry_for(entries, &key, capture), stored->measurement.name, stored->measurement.unit,
				 (struct measured_value){ capture, stored->measurement.value });
	}
	finish_measurements(entries);
}
