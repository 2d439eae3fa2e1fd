#include "reports/charts/files.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "reports/charts/plot/png.h"
#include "reports/charts/plot/svg.h"
#include "reports/page/output_file.h"

enum {
	MAX_STEM_BYTES = 160
};

static bool write_file(const GString *content, const char *stem, const char *extension, const char *folder,
		       GPtrArray *paths, GError **error)
{
	g_autofree char *name = g_strconcat(stem, extension, NULL);
	g_autofree char *path = g_build_filename(folder, name, NULL);
	if (!write_output_file(path, (struct span){ content->str, content->len }, error))
		return false;
	g_ptr_array_add(paths, g_steal_pointer(&path));
	return true;
}

bool write_canvas(const struct canvas *canvas, const char *stem, const struct chart_output *output, GPtrArray *paths,
		  GError **error)
{
	g_autoptr(GString) content = g_string_new(NULL);
	if (output->wants_png && !(png_append(content, canvas, output->scale, error) &&
				   write_file(content, stem, ".png", output->folder, paths, error)))
		return false;
	if (!output->wants_svg)
		return true;
	svg_append(g_string_truncate(content, 0), canvas, output->scale);
	return write_file(content, stem, ".svg", output->folder, paths, error);
}

/* Returns a stem that is safe and short enough as a file name. */
static char *file_stem(const GPtrArray *names, const char *ending)
{
	GString *stem = g_string_new(NULL);
	for (guint i = 0; i < names->len; i++) {
		g_autofree char *safe = name_for_file(names->pdata[i]);
		g_string_append_printf(stem, "%s_", safe);
	}
	if (stem->len > MAX_STEM_BYTES) {
		unsigned hash = (unsigned)identity_add_text(0, stem->str);
		g_string_append_printf(g_string_truncate(stem, MAX_STEM_BYTES), "_%08x_", hash);
	}
	return g_string_free(g_string_append(stem, ending), false);
}

struct chart_writer chart_writer_new(const struct chart_output *output, GPtrArray *paths)
{
	return (struct chart_writer){ output, paths, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
}

void chart_writer_clear(struct chart_writer *writer)
{
	g_hash_table_unref(writer->stems);
}

/* Labels can spell one name in two ways, and some file systems ignore case. */
bool write_named_chart(struct chart_writer *writer, const struct canvas *canvas, const GPtrArray *names,
		       const char *ending, GError **error)
{
	for (int copy = 1;; copy++) {
		g_autofree char *stem = file_stem(names, copy > 1 ? phrase_printf("%d_%s", copy, ending).text : ending);
		if (g_hash_table_add(writer->stems, g_ascii_strdown(stem, -1)))
			return write_canvas(canvas, stem, writer->output, writer->paths, error);
	}
}

static void add_name(GPtrArray *names, const char *name)
{
	if (name)
		g_ptr_array_add(names, g_strdup(name));
}

static void add_place_names(GPtrArray *names, const struct labels *labels)
{
	static const enum label place_labels[] = { LABEL_SCENARIO, LABEL_ITERATION, LABEL_DEVICE, LABEL_RUN };
	for (size_t i = 0; i < G_N_ELEMENTS(place_labels); i++)
		add_name(names, labels->values[place_labels[i]]);
}

static void add_app_names(GPtrArray *names, const struct app_key *key, enum chart_scope scope)
{
	add_name(names, key->labels.values[LABEL_PACKAGE]);
	if (scope == SCOPE_APP) {
		add_name(names, key->window_name);
		add_name(names,
			 is_known(key->version_code) ? phrase_printf("v%" PRId64, key->version_code).text : NULL);
		add_name(names, is_known(key->day_unix_ms) ? phrase_day(key->day_unix_ms).text : NULL);
		add_place_names(names, &key->labels);
	}
	add_name(names, key->source == SOURCE_GFXINFO ? NULL : source_name(key->source));
}

/* A recording's folder is named only where its labels do not tell it from another recording. */
static void add_recording_names(GPtrArray *names, const struct report *report, const struct cpu_recording *recording)
{
	bool has_twin = false;
	FOR_EACH_POINTER(const struct cpu_recording, other, report->cpu->recordings)
		has_twin |= other != recording && other->source == recording->source &&
			    labels_compare(&other->labels, &recording->labels) == 0;
	add_name(names, "cpu");
	add_place_names(names, &recording->labels);
	add_name(names, has_twin ? recording->name : NULL);
	add_name(names, cpu_source_name(recording->source));
}

static GPtrArray *names_of(const struct chart *chart)
{
	GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
	if (chart->app)
		add_app_names(names, &chart->app->key, chart->kind->scope);
	if (chart->recording)
		add_recording_names(names, chart->report, chart->recording);
	return names;
}

bool write_charts(const GArray *charts, const struct chart_output *output, GPtrArray *paths, GError **error)
{
	AUTO_CLEAR(chart_writer) writer = chart_writer_new(output, paths);
	for (guint i = 0; (output->wants_png || output->wants_svg) && i < charts->len; i++) {
		const struct chart *chart = &g_array_index(charts, struct chart, i);
		g_autoptr(GPtrArray) names = names_of(chart);
		AUTO_FREE(canvas) canvas = chart_draw(chart, output->size);
		if (!catalog_check(chart->report->catalog, error) ||
		    !write_named_chart(&writer, canvas, names, chart->kind->name, error))
			return false;
	}
	return true;
}
