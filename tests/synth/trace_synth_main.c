/* Writes a synthetic trace to stdout, for samples/, tests and benchmarks. `trace-synth --help` lists the options. */
#include "tests/synth/trace.h"

#include <stdio.h>

static void print_bytes(struct span bytes, G_GNUC_UNUSED void *context)
{
	fwrite(bytes.data, 1, bytes.size, stdout);
}

/* TRACE_FORM_COUNT if there is none. */
static enum trace_form form_named(const char *name)
{
	enum trace_form form = 0;
	while (form < TRACE_FORM_COUNT && strcmp(name, trace_form_names[form]) != 0)
		form++;
	return form;
}

int main(int argc, char **argv)
{
	struct trace_setup setup = DEFAULT_TRACE;
	g_autofree char *form = NULL;
	g_autofree char *plant = NULL;
	g_autofree char *package = NULL;
	const GOptionEntry entries[] = {
		{ "seed", 0, 0, G_OPTION_ARG_INT, &setup.seed, "The same seed gives the same bytes", "N" },
		{ "form", 0, 0, G_OPTION_ARG_FILENAME, &form, "perfetto, perfetto-plain, atrace or systrace", "FORM" },
		{ "package", 0, 0, G_OPTION_ARG_FILENAME, &package, "The app", "NAME" },
		{ "frames", 0, 0, G_OPTION_ARG_INT64, &setup.frames, "Frames in all", "N" },
		{ "start-ns", 0, 0, G_OPTION_ARG_INT64, &setup.start_ns, "The boot clock at its start", "N" },
		{ "plant", 0, 0, G_OPTION_ARG_FILENAME, &plant,
		  "A cause of slow frames; tests/synth/trace.c lists them", "NAME" },
		{ "plant-rate", 0, 0, G_OPTION_ARG_DOUBLE, &setup.plant_rate, "The share of frames that get it", "X" },
		{ "queued-frames", 0, 0, G_OPTION_ARG_INT, &setup.queued_frames, "Frames in a full queue after each",
		  "N" },
		{ "format-ms", 0, 0, G_OPTION_ARG_DOUBLE, &setup.format_ms, "PriceFormatter.format's time a frame",
		  "X" },
		{ "other-turns", 0, 0, G_OPTION_ARG_INT, &setup.other_turns, "Turns of other threads a frame", "N" },
		{ "other-layers", 0, 0, G_OPTION_ARG_INT, &setup.other_layers, "More layers on the frame timeline",
		  "N" },
		{ "no-markers", 0, 0, G_OPTION_ARG_NONE, &setup.lacks_markers, "Leave the slices out" },
		{ 0 },
	};
	g_autoptr(GOptionContext) context = g_option_context_new("- write a synthetic trace");
	g_option_context_add_main_entries(context, entries, NULL);
	g_autoptr(GError) error = NULL;
	bool is_done = g_option_context_parse(context, &argc, &argv, &error);
	setup.package = package ?: setup.package;
	setup.plant = plant ? plant_named(plant) : NULL;
	setup.form = form ? form_named(form) : setup.form;
	is_done = is_done && setup.form < TRACE_FORM_COUNT && (!plant || setup.plant);
	if (is_done)
		write_trace(&setup, print_bytes, NULL);
	is_done = is_done && fflush(stdout) == 0 && !ferror(stdout);
	if (!is_done)
		fprintf(stderr, "trace-synth: %s\n", error ? error->message : "a bad value, or a failed write");
	return !is_done;
}
