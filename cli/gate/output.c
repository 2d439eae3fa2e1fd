#include "cli/gate/output.h"

#include "analyzer/results/gate/single_captures.h"

const struct option_info gate_chart_options[] = {
	{ "output", "DIR", "Also draw charts into this folder (default with --png or --svg: " DEFAULT_OUTPUT_FOLDER ")",
	  'o' },
	{ "png", NULL, "Draw charts as PNG (the default with -o)" },
	{ "svg", NULL, "Draw charts as SVG" },
	{ 0 },
};

struct chart_output gate_chart_output(const struct invocation *invocation)
{
	struct chart_output output = DEFAULT_CHART_OUTPUT(option_text(invocation, "output"));
	output.wants_svg = option_given(invocation, "svg");
	output.wants_png = option_given(invocation, "png") || !output.wants_svg;
	if (!output.folder && (output.wants_svg || option_given(invocation, "png")))
		output.folder = DEFAULT_OUTPUT_FOLDER;
	return output;
}

void announce_charts(const GPtrArray *paths)
{
	(void)fflush(stdout);
	for (guint i = 0; i < paths->len; i++)
		g_message("wrote %s", (const char *)paths->pdata[i]);
}

void print_document(FILE *out, json_t *document)
{
	if (document)
		json_write(out, document);
	json_decref(document);
}

bool conclude_gate(struct invocation *invocation, enum gate_outcome outcome, GError **error)
{
	invocation->has_failed_gate = outcome == GATE_FAILED;
	return outcome != GATE_INCOMPLETE ||
	       gfx_fail(error, GFX_ERROR_NO_DATA,
			"not everything could be judged, so the gate does not pass; the results say why");
}

bool conclude_comparison(struct invocation *invocation, const struct comparison *comparison, GError **error)
{
	if (!comparison_is_of_single_captures(comparison))
		return conclude_gate(invocation, comparison->outcome, error);
	invocation->lacks_verdict = true;
	(void)fflush(stdout);
	g_message("without a verdict, the exit status is 3");
	return true;
}
