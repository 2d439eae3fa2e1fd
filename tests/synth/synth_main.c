/* Writes synthetic captures, for samples/, tests and benchmarks. `synth --help` lists the options. */
#include "analyzer/base/pack.h"
#include "reports/page/output_file.h"
#include "tests/synth/phone.h"

#include <stdio.h>

struct job {
	struct phone_setup setup;
	int64_t frames;
	int64_t frames_per_dump;
	int64_t dumps_per_process;
	int64_t version_code;
	int64_t start_unix_ms;
	double noise;
	gboolean is_summary_only;
	char *folder;
	char *package;
};

static bool emit(const struct job *job, int64_t dump, GString *text, GError **error)
{
	g_autofree char *path = job->folder ? g_strdup_printf("%s/dump-%" PRId64 ".txt", job->folder, dump) : NULL;
	bool is_written = path ? write_output_file(path, span_of_string(text), error)
			       : fwrite(text->str, 1, text->len, stdout) == text->len;
	g_string_truncate(text, 0);
	return is_written;
}

static bool write_dumps(const struct job *job, GError **error)
{
	struct phone_setup setup = job->setup;
	AUTO_FREE(phone) phone = phone_new(&setup);
	phone->setup.slowdown *= random_factor(phone->random, job->noise);
	g_autoptr(GString) text = g_string_new(NULL);
	if (job->version_code) {
		phone_draw(phone, job->frames);
		phone_dump_graphicsstats(phone, job->version_code, job->start_unix_ms,
					 job->start_unix_ms + 3600000 + job->frames * 200, text);
		return emit(job, 1, text, error);
	}
	for (int64_t dump = 1, left = job->frames; dump == 1 || left > 0; dump++, left -= job->frames_per_dump) {
		phone_draw(phone, MIN(left, job->frames_per_dump));
		phone_dump(phone, job->is_summary_only ? DUMP_SUMMARY : DUMP_FRAMESTATS, text);
		if (!emit(job, dump, text, error))
			return false;
		if (job->dumps_per_process && dump % job->dumps_per_process == 0) {
			setup.seed++;
			setup.pid++;
			setup.start_ns = phone->now_ns + NS_PER_S;
			phone_free(phone);
			phone = phone_new(&setup);
		}
	}
	return true;
}

int main(int argc, char **argv)
{
	struct job job = { DEFAULT_PHONE, .frames = 120, .frames_per_dump = 120, .start_unix_ms = 1773129600000 };
	struct phone_setup *setup = &job.setup;
	const GOptionEntry entries[] = {
		{ "seed", 0, 0, G_OPTION_ARG_INT, &setup->seed, "The same seed gives the same bytes", "N" },
		{ "package", 0, 0, G_OPTION_ARG_FILENAME, &job.package, "The app", "NAME" },
		{ "android", 0, 0, G_OPTION_ARG_INT, &setup->android, "10 or 14", "N" },
		{ "hz", 0, 0, G_OPTION_ARG_INT, &setup->refresh_hz, "The refresh rate", "N" },
		{ "pid", 0, 0, G_OPTION_ARG_INT64, &setup->pid, "The process", "N" },
		{ "start-ns", 0, 0, G_OPTION_ARG_INT64, &setup->start_ns, "The monotonic clock at the reset", "N" },
		{ "slowdown", 0, 0, G_OPTION_ARG_DOUBLE, &setup->slowdown, "A factor on every stage", "X" },
		{ "layout-slowdown", 0, 0, G_OPTION_ARG_DOUBLE, &setup->layout_slowdown, "A factor on layout", "X" },
		{ "noise", 0, 0, G_OPTION_ARG_DOUBLE, &job.noise, "How much whole captures differ, as 0.02 for 2%",
		  "X" },
		{ "spike-rate", 0, 0, G_OPTION_ARG_DOUBLE, &setup->spike_rate, "The share of very slow frames", "X" },
		{ "frames", 0, 0, G_OPTION_ARG_INT64, &job.frames, "Frames in all", "N" },
		{ "frames-per-dump", 0, 0, G_OPTION_ARG_INT64, &job.frames_per_dump, "Polls overlap below 120", "N" },
		{ "dumps-per-process", 0, 0, G_OPTION_ARG_INT64, &job.dumps_per_process, "Restart the app this often",
		  "N" },
		{ "summary-only", 0, 0, G_OPTION_ARG_NONE, &job.is_summary_only, "Dump no rows", NULL },
		{ "graphicsstats", 0, 0, G_OPTION_ARG_INT64, &job.version_code, "Print a graphicsstats entry",
		  "VERSION" },
		{ "start-unix-ms", 0, 0, G_OPTION_ARG_INT64, &job.start_unix_ms, "That entry's start", "N" },
		{ "output", 'o', 0, G_OPTION_ARG_FILENAME, &job.folder, "A file per dump there, not stdout", "DIR" },
		{ 0 },
	};
	g_autoptr(GOptionContext) context = g_option_context_new("- write synthetic captures");
	g_option_context_add_main_entries(context, entries, NULL);
	g_autoptr(GError) error = NULL;
	bool is_done = g_option_context_parse(context, &argc, &argv, &error);
	setup->package = job.package ?: setup->package;
	bool is_valid =
		(setup->android == 10 || setup->android == 14) && setup->refresh_hz > 0 && job.frames_per_dump > 0;
	is_done = is_done && is_valid && write_dumps(&job, &error) && fflush(stdout) == 0;
	if (!is_done)
		fprintf(stderr, "synth: %s\n", error ? error->message : "a bad value, or a failed write");
	g_free(job.package);
	g_free(job.folder);
	return !is_done;
}
