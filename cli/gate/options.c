#include "cli/gate/options.h"

#include "reports/wording.h"

#include <math.h>

const struct option_info source_options[] = {
	{ "source", "NAME", "Use only this source of frames, such as gfxinfo, macrobenchmark or sf-latency" },
	{ 0 },
};

const struct option_info metric_options[] = {
	{ "metric", "KEY", "Judge these metrics in place of the usual ones", .repeats = true },
	{ "margin", "[KEY=]SIZE", "The least change that matters: 8% for all times, p99_ms=15% or janky_pct=1",
	  .repeats = true },
	{ 0 },
};

const struct option_info comparing_options[] = {
	{ "whole-margin", NULL, "Test against the whole margin, not half: for a baseline from another day" },
	{ "min-frames", "N", "The frames a side that a comparison needs (default: 100)" },
	{ "allow-mismatch", NULL, "Compare even if device model, Android release or refresh rate differ" },
	{ "all", NULL, "Show every metric beside those that are gated" },
	{ 0 },
};

const struct option_info gate_chart_options[] = {
	{ "output", "DIR", "Also draw charts into this folder", 'o' },
	{ "svg", NULL, "Draw them as SVG, not PNG" },
	{ 0 },
};

static bool parse_source(const char *name, enum source *source, GError **error)
{
	*source = source_named(name);
	if (!name || *source != SOURCE_COUNT)
		return true;
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (enum source known = 0; known < SOURCE_COUNT; known++)
		g_ptr_array_add(names, (char *)source_name(known));
	g_autofree char *list = join_texts(", ", names);
	return gfx_fail(error, GFX_ERROR_USAGE, "--source is '%s'; expected one of: %s", name, list);
}

static bool parse_margin(struct gate_options *options, const char *text, GError **error)
{
	const char *equals = strrchr(text, '=');
	char *unit = NULL;
	double size = g_ascii_strtod(equals ? equals + 1 : text, &unit);
	bool is_relative = strcmp(unit, "%") == 0;
	if (!(size > 0 && size < 1e15) || (!is_relative && (*unit || !equals)))
		return gfx_fail(
			error, GFX_ERROR_USAGE,
			"--margin is '%s'; expected a size above zero, as in 8%% for all times, p99_ms=15%%, or "
			"p90_ms=0.5 in the metric's own unit",
			text);
	struct margin_rule rule = { equals ? g_string_chunk_insert_len(options->strings, text, equals - text) : NULL,
				    { is_relative ? size / 100 : 0, is_relative ? 0 : size } };
	g_array_append_val(options->comparison.margins, rule);
	return true;
}

bool gate_options_parse(struct gate_options *options, const struct invocation *invocation, GError **error)
{
	g_autofree char *keys =
		option_given(invocation, "metric") ? g_strjoinv(",", option_list(invocation, "metric")) : NULL;
	*options = (struct gate_options){ .keys = keys ? g_strsplit(keys, ",", -1) : NULL,
					  .strings = g_string_chunk_new(256) };
	options->comparison = (struct comparison_options){
		.gated_keys = options->keys,
		.margins = g_array_new(false, false, sizeof(struct margin_rule)),
		.tests_whole_margin = option_given(invocation, "whole-margin"),
		.allows_mismatch = option_given(invocation, "allow-mismatch"),
		.reports_all = option_given(invocation, "all"),
	};
	for (char **margin = option_list(invocation, "margin"); margin && *margin; margin++)
		if (!parse_margin(options, *margin, error))
			return false;
	double min_frames = DEFAULT_MIN_FRAMES;
	if (!option_number(invocation, "min-frames", 1, 1e12, &min_frames, error))
		return false;
	options->comparison.min_frames = (int64_t)ceil(min_frames);
	return parse_source(option_text(invocation, "source"), &options->source, error);
}

void gate_options_clear(struct gate_options *options)
{
	g_strfreev(options->keys);
	g_clear_pointer(&options->comparison.margins, g_array_unref);
	g_clear_pointer(&options->strings, g_string_chunk_free);
}

struct chart_output gate_chart_output(const struct invocation *invocation)
{
	bool wants_svg = option_given(invocation, "svg");
	struct chart_output output = DEFAULT_CHART_OUTPUT(option_text(invocation, "output")
								  ?: wants_svg ? "gfxreport-out"
									       : NULL);
	output.wants_svg = wants_svg;
	output.wants_png = !wants_svg;
	return output;
}

void announce_charts(const GPtrArray *paths)
{
	(void)fflush(stdout);
	for (guint i = 0; i < paths->len; i++)
		g_message("wrote %s", (const char *)paths->pdata[i]);
}

struct budget *budget_load(const char *path, GError **error)
{
	g_autofree char *content = NULL;
	gsize size = 0;
	g_autoptr(GError) cause = NULL;
	if (g_file_get_contents(path, &content, &size, &cause))
		return budget_parse(path, (struct span){ content, size }, error);
	gfx_fail(error, GFX_ERROR_IO, "cannot read the budget: %s", cause->message);
	return NULL;
}

struct page gate_page(enum gate_format format)
{
	return format == GATE_MARKDOWN ? page_of_markdown(stdout) : page_of(stdout);
}

void print_document(json_t *document)
{
	json_write(stdout, document);
	json_decref(document);
}

bool conclude_gate(struct invocation *invocation, enum gate_outcome outcome, GError **error)
{
	invocation->has_failed_gate = outcome == GATE_FAILED;
	return outcome != GATE_INCOMPLETE ||
	       gfx_fail(error, GFX_ERROR_NO_DATA,
			"not everything could be judged, so the gate does not pass; the results say why");
}
