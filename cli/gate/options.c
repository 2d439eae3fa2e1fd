#include "cli/gate/options.h"

#include "analyzer/results/gate/margin_file.h"
#include "cli/ini_file.h"
#include "cli/options.h"

const struct option_info metric_options[] = {
	{ "metric", "LIST", "Use these metrics, such as p90_ms,janky_pct, in place of the usual ones",
	  .repeats = true },
	{ "margin", "[KEY=]SIZE", "The least change that matters: 8% for all times, p99_ms=15% or janky_pct=1",
	  .repeats = true },
	{ "margins", "FILE", "Margins for each scenario and device, as `compare --calibrate --save-margins` writes" },
	{ 0 },
};

const struct option_info comparing_options[] = {
	{ "whole-margin", NULL, "Test against the whole margin, not half: for a baseline from another day" },
	{ "min-frames", "N", "The frames a side that a comparison needs (default: 100)" },
	{ "allow-mismatch", NULL, "Compare even if device model, Android release or refresh rate differ" },
	{ "all", NULL, "Show every metric beside those that are gated" },
	{ 0 },
};

static bool parse_margin(struct gate_options *options, const char *text, GError **error)
{
	const char *equals = strrchr(text, '=');
	char *unit = NULL;
	double size = g_ascii_strtod(equals ? equals + 1 : text, &unit);
	bool is_relative = strcmp(unit, "%") == 0;
	if (!(size > 0 && size < MAX_MARGIN) || (!is_relative && (*unit || !equals)))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--margin is '%s'; expected a size above zero, "
				"as in 8%% for all times, p99_ms=15%%, or p90_ms=0.5 in the metric's unit",
				text);
	struct margin_rule rule = { equals ? g_string_chunk_insert_len(options->strings, text, equals - text) : NULL,
				    margin_of_size(size, is_relative) };
	g_array_append_val(options->comparison.margins, rule);
	return true;
}

static struct budget *load_sections(const char *path, GError **error)
{
	g_autoptr(GString) text = ini_file_text(path, NULL, error);
	return text ? budget_parse(path, (struct span){ text->str, text->len }, error) : NULL;
}

static bool load_margins(struct gate_options *options, const char *path, GError **error)
{
	options->margin_file = load_sections(path, error);
	return options->margin_file &&
	       add_margins_of_file(options->comparison.margins, options->margin_file, options->strings, error);
}

bool gate_options_parse(struct gate_options *options, const struct invocation *invocation, GError **error)
{
	*options =
		(struct gate_options){ .keys = option_words(invocation, "metric"), .strings = g_string_chunk_new(256) };
	options->comparison = (struct comparison_options){
		.gated_keys = options->keys,
		.margins = g_array_new(false, false, sizeof(struct margin_rule)),
		.min_frames = DEFAULT_MIN_FRAMES,
		.tests_whole_margin = option_given(invocation, "whole-margin"),
		.allows_mismatch = option_given(invocation, "allow-mismatch"),
		.reports_all = option_given(invocation, "all"),
	};
	if (option_given(invocation, "margins") && !load_margins(options, option_text(invocation, "margins"), error))
		return false;
	for (char **margin = option_list(invocation, "margin"); margin && *margin; margin++)
		if (!parse_margin(options, *margin, error))
			return false;
	return option_integer(invocation, "min-frames", 1, INT64_MAX, &options->comparison.min_frames, error) &&
	       read_source(option_text(invocation, "source"), &options->source, error);
}

void gate_options_clear(struct gate_options *options)
{
	g_strfreev(options->keys);
	g_clear_pointer(&options->comparison.margins, g_array_unref);
	g_clear_pointer(&options->margin_file, budget_free);
	g_clear_pointer(&options->strings, g_string_chunk_free);
}

struct budget *budget_load(const char *path, GError **error)
{
	AUTO_FREE(budget) budget = load_sections(path, error);
	return budget && budget_has_limits(budget, error) ? g_steal_pointer(&budget) : NULL;
}
