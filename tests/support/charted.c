#include "tests/support/charted.h"

#include "analyzer/base/pack.h"

void charted_open(struct charted *charted, struct scratch *scratch, const char *import_words, struct row_filter filter)
{
	gfxreport(scratch, 0, "import %s", import_words);
	g_autofree char *path = g_build_filename(scratch->path, "gfxreport.db", NULL);
	charted->store = store_open(path, STORE_READ, NULL);
	assert_non_null(charted->store);
	struct report_request request = { &charted->selection, DEFAULT_GROUPING, .rows = filter };
	charted->report = report_build(charted->store, &request, NULL);
	assert_non_null(charted->report);
	charted->charts = charts_of(charted->report, NULL);
}

void charted_clear(struct charted *charted)
{
	g_clear_pointer(&charted->charts, g_array_unref);
	g_clear_pointer(&charted->report, report_free);
	g_clear_pointer(&charted->store, store_close);
}

const struct chart *charted_chart(const struct charted *charted, const char *name)
{
	for (guint i = 0; i < charted->charts->len; i++)
		if (strcmp(g_array_index(charted->charts, struct chart, i).kind->name, name) == 0)
			return &g_array_index(charted->charts, struct chart, i);
	fail_msg("there is no %s chart", name);
	abort();
}

const struct shape *text_on(const struct canvas *canvas, const char *part)
{
	for (guint i = 0; i < canvas->shapes->len; i++)
		if (strstr(g_array_index(canvas->shapes, struct shape, i).text ?: "", part))
			return &g_array_index(canvas->shapes, struct shape, i);
	fail_msg("no text holds '%s' on the chart '%s'", part, canvas->description);
	abort();
}

void write_polls(const struct scratch *scratch, const char *path, const struct phone_setup *setup, int64_t frames,
		 int64_t frames_per_dump)
{
	AUTO_FREE(phone) phone = phone_new(setup);
	g_autoptr(GString) text = g_string_new(NULL);
	for (int64_t left = frames; left > 0; left -= frames_per_dump) {
		phone_draw(phone, MIN(left, frames_per_dump));
		phone_dump(phone, DUMP_FRAMESTATS, text);
	}
	scratch_write(scratch, path, span_of_string(text));
}

void write_scene(const struct scratch *scratch, const char *folder, const struct cpu_scene *scene)
{
	g_autoptr(GString) gfx = g_string_new(NULL);
	g_autoptr(GString) cpu = g_string_new(NULL);
	write_cpu_scene(scene, gfx, cpu);
	g_autofree char *gfx_path = g_build_filename(folder, "gfx.txt", NULL);
	g_autofree char *cpu_path = g_build_filename(folder, "cpu.txt", NULL);
	scratch_write(scratch, gfx_path, span_of_string(gfx));
	scratch_write(scratch, cpu_path, span_of_string(cpu));
}
