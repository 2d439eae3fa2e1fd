/* Writes a synthetic gfx.txt and cpu.txt with a planted cause of jank. `cpu-synth --help` lists the options. */
#include "analyzer/base/error.h"
#include "tests/synth/cpu.h"

#include <errno.h>
#include <stdio.h>

static void write_gfx(const GString *text, void *files)
{
	fwrite(text->str, 1, text->len, ((FILE **)files)[0]);
}

static void write_cpu(const GString *text, void *files)
{
	fwrite(text->str, 1, text->len, ((FILE **)files)[1]);
}

static bool write_files(const struct cpu_scene *scene, const char *folder, bool is_cpu_only, GError **error)
{
	g_autofree char *gfx_path = g_build_filename(folder, "gfx.txt", NULL);
	g_autofree char *cpu_path = g_build_filename(folder, "cpu.txt", NULL);
	g_mkdir_with_parents(folder, 0777);
	FILE *files[] = { is_cpu_only ? NULL : fopen(gfx_path, "w"), fopen(cpu_path, "w") };
	bool is_written = (is_cpu_only || files[0]) && files[1];
	if (is_written)
		play_cpu_scene(scene,
			       &(struct scene_output){ is_cpu_only ? NULL : write_gfx, write_cpu, (void *)files });
	for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
		if (!files[i])
			continue;
		is_written &= !ferror(files[i]);
		is_written &= fclose(files[i]) == 0;
	}
	return is_written || gfx_fail(error, GFX_ERROR_IO, "%s: %s", folder, g_strerror(errno));
}

int main(int argc, char **argv)
{
	struct cpu_scene scene = DEFAULT_CPU_SCENE;
	g_autofree char *folder = NULL;
	g_autofree char *cause = NULL;
	gboolean is_cpu_only = false;
	const GOptionEntry entries[] = {
		{ "seed", 0, 0, G_OPTION_ARG_INT, &scene.phone.seed, "The same seed gives the same bytes", "N" },
		{ "cause", 0, 0, G_OPTION_ARG_FILENAME, &cause, "hog (default), frequency, layout, blocked or none",
		  "NAME" },
		{ "pid", 0, 0, G_OPTION_ARG_INT64, &scene.phone.pid, "The app's process", "N" },
		{ "start-ns", 0, 0, G_OPTION_ARG_INT64, &scene.phone.start_ns, "The monotonic clock at the start",
		  "N" },
		{ "length-ms", 0, 0, G_OPTION_ARG_INT64, &scene.length_ms, "Of the capture", "N" },
		{ "cause-start-ms", 0, 0, G_OPTION_ARG_INT64, &scene.cause_start_ms, "When the cause sets in", "N" },
		{ "cause-length-ms", 0, 0, G_OPTION_ARG_INT64, &scene.cause_length_ms, "How long it lasts", "N" },
		{ "period-ms", 0, 0, G_OPTION_ARG_INT64, &scene.period_ms, "Between snapshots", "N" },
		{ "cpu-only", 0, 0, G_OPTION_ARG_NONE, &is_cpu_only, "Write no gfx.txt", NULL },
		{ "output", 'o', 0, G_OPTION_ARG_FILENAME, &folder, "Where to write (required)", "DIR" },
		{ 0 },
	};
	g_autoptr(GOptionContext) context = g_option_context_new("- write a synthetic capture of frames and CPU");
	g_option_context_add_main_entries(context, entries, NULL);
	g_autoptr(GError) error = NULL;
	bool is_done = g_option_context_parse(context, &argc, &argv, &error);
	while (scene.cause < PLANT_COUNT && strcmp(planted_cause_names[scene.cause], cause ?: "hog") != 0)
		scene.cause++;
	is_done = is_done && folder && scene.cause < PLANT_COUNT && scene.period_ms > 0 &&
		  write_files(&scene, folder, is_cpu_only, &error);
	if (!is_done)
		fprintf(stderr, "cpu-synth: %s\n", error ? error->message : "a bad value, or no --output");
	return !is_done;
}
