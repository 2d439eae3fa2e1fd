/* `gfxreport compare`: a candidate against a baseline, or the calibration of margins. */
#include "cli/commands/commands.h"
#include "cli/gate/options.h"
#include "cli/gate/output.h"
#include "cli/gate/sides.h"
#include "cli/gate/variant_job.h"
#include "reports/charts/gate/comparison.h"
#include "reports/export/junit.h"
#include "reports/export/margins.h"
#include "reports/json/gate/calibration.h"
#include "reports/json/gate/comparison.h"
#include "reports/text/gate/calibration.h"
#include "reports/text/gate/comparison.h"
#include "reports/text/gate/variants.h"

static const struct option_info own_options[] = {
	FORMAT_OPTION("text|json|markdown|junit"),
	{ "calibrate", NULL, "Take every operand for a run of unchanged code, and suggest margins" },
	{ "save-margins", "FILE", "With --calibrate: write the margins of each scenario and device, for --margins" },
	{ "variant", "SIDE", "A candidate among several, shown in one table. A glob gives one for each match",
	  .repeats = true },
	{ "suffix", "TEXT", "Compare each scenario NAME with NAME and this suffix, within one side", .repeats = true },
	{ "baseline-suffix", "TEXT", "With --suffix: what the baselines' names end in (default: nothing)" },
	SOURCE_OPTION,
	{ 0 },
};

/* The runs of a calibration, and the few of them that are loaded. */
struct run_groups {
	const struct sides *all;
	struct sides *group;
	enum source source;
};

static const GPtrArray *load_group(void *run_groups, const GArray *indexes, GError **error)
{
	const struct run_groups *groups = run_groups;
	sides_clear(groups->group);
	*groups->group = sides_within(groups->all);
	FOR_EACH(const guint, index, indexes)
		sides_borrow(groups->group, *index, NULL);
	return sides_load(groups->group, groups->source, error) ? groups->group->loaded : NULL;
}

static bool calibrate(struct invocation *invocation, const struct gate_options *options, enum format format,
		      GError **error)
{
	if (format == FORMAT_JUNIT || gate_chart_output(invocation).folder)
		return gfx_fail(error, GFX_ERROR_USAGE, "--calibrate has no JUnit form and no charts");
	const char *path = option_text(invocation, "save-margins");
	if (path && (options->margin_file || strcmp(path, "-") == 0))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--save-margins writes a whole new file: give it a path, and leave out --margins");
	AUTO_CLEAR(sides) sides = sides_new(invocation, NULL, false);
	for (char **operand = invocation->operands; *operand; operand++)
		if (!sides_add_each_run(&sides, *operand, error))
			return false;
	if (sides.plans->len < 2)
		return gfx_fail(error, GFX_ERROR_NO_DATA,
				"--calibrate needs at least two runs of unchanged code, and has one");
	AUTO_CLEAR(sides) group = sides_within(&sides);
	struct run_loader runs = { sides.plans->len, load_group,
				   &(struct run_groups){ &sides, &group, options->source } };
	AUTO_FREE(calibration) calibration = calibration_build(&runs, &options->comparison, error);
	if (!calibration)
		return false;
	if (path && calibration->remarks.obstacles->len) {
		g_message("%s is not written, since not all the runs could be compared", path);
		path = NULL;
	}
	if (path && !write_margin_file(path, calibration, error))
		return false;
	struct page page = page_for(format);
	if (format == FORMAT_JSON)
		print_document(stdout, json_of_calibration(calibration));
	else
		tell_calibration(&page, calibration, path);
	return conclude_gate(invocation, calibration->remarks.obstacles->len ? GATE_INCOMPLETE : GATE_PASSED, error);
}

static bool compare(struct invocation *invocation, const struct gate_options *options, enum format format,
		    GError **error)
{
	char **operands = invocation->operands;
	if (!operands[BASELINE] || !operands[CANDIDATE])
		return gfx_fail(error, GFX_ERROR_USAGE,
				"compare needs a baseline and a candidate; see `gfxreport compare --help`");
	AUTO_CLEAR(sides) sides = sides_new(invocation, operands + ROLE_COUNT, false);
	if (!sides_add(&sides, operands[BASELINE], error) || !sides_add(&sides, operands[CANDIDATE], error) ||
	    !sides_load(&sides, options->source, error) || !sides_separate(&sides, options->source, error))
		return false;
	AUTO_FREE(comparison) comparison = comparison_build(
		sides.loaded->pdata[BASELINE], sides.loaded->pdata[CANDIDATE], &options->comparison, error);
	if (!comparison)
		return false;
	struct page page = page_for(format);
	if (format == FORMAT_JUNIT)
		write_junit(stdout, &(struct gate_results){ .comparison = comparison });
	else if (format == FORMAT_JSON)
		write_comparison_json(stdout, comparison);
	else
		tell_comparison(&page, comparison, DETAIL_FULL);
	struct chart_output output = gate_chart_output(invocation);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	if (output.folder && !write_comparison_charts(comparison, &output, paths, error))
		return false;
	announce_charts(paths);
	return conclude_comparison(invocation, comparison, error);
}

static bool compare_variants(struct invocation *invocation, const struct gate_options *options, enum format format,
			     GError **error)
{
	AUTO_CLEAR(variant_job) job;
	if (!variant_job_run(&job, invocation, options, error))
		return false;
	const struct variants *variants = &job.variants;
	struct page page = page_for(format);
	if (format == FORMAT_JUNIT)
		write_variants_junit(stdout, variants);
	else if (format == FORMAT_JSON)
		write_variants_json(stdout, variants);
	else
		tell_variants(&page, variants);
	struct chart_output output = gate_chart_output(invocation);
	g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
	if (output.folder && !write_variant_charts(variants, &output, paths, error))
		return false;
	announce_charts(paths);
	return variants_are_of_single_captures(variants)
		       ? conclude_comparison(invocation, variant_at(variants, 0), error)
		       : conclude_gate(invocation, variants_outcome(variants), error);
}

static bool run(struct invocation *invocation, GError **error)
{
	enum format format;
	AUTO_CLEAR(gate_options) options = { 0 };
	if (!format_of(invocation, &format, error) || !gate_options_parse(&options, invocation, error))
		return false;
	bool has_variants = option_given(invocation, "variant") || option_given(invocation, "suffix");
	if (option_given(invocation, "baseline-suffix") && !option_given(invocation, "suffix"))
		return gfx_fail(error, GFX_ERROR_USAGE, "--baseline-suffix needs --suffix");
	if (option_given(invocation, "calibrate") && (has_variants || !*invocation->operands))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--calibrate takes runs of unchanged code as operands, and no variants");
	if (has_variants)
		return compare_variants(invocation, &options, format, error);
	if (option_given(invocation, "calibrate"))
		return calibrate(invocation, &options, format, error);
	if (option_given(invocation, "save-margins"))
		return gfx_fail(error, GFX_ERROR_USAGE, "--save-margins needs --calibrate");
	return compare(invocation, &options, format, error);
}

const struct command compare_command = {
	.name = "compare",
	.operands = "BASELINE CANDIDATE [PATH...]",
	.max_operands = ANY_NUMBER,
	.summary = "Test whether a candidate is slower than a baseline",
	.description =
		"Tests p50, p90, p99, the janky share, frozen frames and start-up times, iteration by iteration. "
		"Exits 1 on a regression, and 3 if something could not be judged.\n"
		"A side is a run, a folder or file of captures, another database, "
		"or a selector such as run=build-412,scenario=feed or version=218. "
		"With PATHs, runs and selectors refer to those and not to the database.\n"
		"With --variant, leave out CANDIDATE. With --suffix, give only the one side that has all the "
		"scenarios.",
	.examples =
		(const char *const[]){
			"build-411 build-412", "before/ after/ --layout '{scenario}/{iteration}' -o charts",
			"scenario=feed-views scenario=feed-compose", "main --variant lazy-list --variant prefetch",
			"--suffix BaselineProfile benchmarkData.json", "version=217 version=218 graphicsstats.txt",
			"--calibrate 'nightly-*' --save-margins margins.ini", NULL },
	.options = (const struct option_info *const[]){ own_options, metric_options, comparing_options,
							gate_chart_options, database_options, place_options,
							subject_options, reading_options, override_options, NULL },
	.run = run,
};
