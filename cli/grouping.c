#include "cli/grouping.h"

#include "analyzer/base/suggest.h"
#include "analyzer/results/report/selection.h"
#include "cli/options.h"

#include <math.h>

#define LONGEST_RANGE_S 1e9

const struct option_info grouping_options[] = {
	{ "by", "LIST", "Group by these, and pool the rest: run, device, scenario, iteration, window, version, day",
	  .repeats = true },
	SOURCE_OPTION,
	{ "from", "SECONDS", "Use only frames that start at least this long after their iteration's first" },
	{ "to", "SECONDS", "Use only frames that start before this time" },
	{ "skip-flagged", NULL, "Leave out frames with flags, as many scripts do; Android counts them" },
	{ "merge", "sum|device", "Add up counters exactly (default), or as the phone does, which can lose frames" },
	{ 0 },
};

const struct option_info detail_options[] = {
	{ "detail", NULL, "Add the frame rate, the time of each stage, and other tools' metrics; this is slower" },
	{ "burst-gap-ms", "N", "The pause after which the screen counts as still (default: 50)" },
	{ 0 },
};

static const struct {
	const char *name;
	enum dimension dimension;
} dimensions[] = {
	{ "run", BY_RUN },         { "device", BY_DEVICE }, { "scenario", BY_SCENARIO }, { "iteration", BY_ITERATION },
	{ "package", BY_PACKAGE }, { "window", BY_WINDOW }, { "version", BY_VERSION },   { "day", BY_DAY },
};

static bool add_dimension(const char *name, unsigned *grouping, GError **error)
{
	struct suggestion suggestion = { name };
	for (size_t i = 0; i < G_N_ELEMENTS(dimensions); i++) {
		if (strcmp(dimensions[i].name, name) == 0) {
			*grouping |= dimensions[i].dimension;
			return true;
		}
		suggestion_offer(&suggestion, dimensions[i].name);
	}
	g_autofree char *hint = suggestion_text(&suggestion, "");
	return gfx_fail(error, GFX_ERROR_USAGE,
			"--by has '%s'; expected some of run, device, scenario, iteration, package, window, version "
			"and day, with commas between them.%s",
			name, hint);
}

/* Apps are always kept apart: one app's percentiles mixed with another's describe neither. */
static bool read_dimensions(const struct invocation *invocation, unsigned *grouping, GError **error)
{
	g_auto(GStrv) names = option_words(invocation, "by");
	*grouping = names ? BY_PACKAGE : DEFAULT_GROUPING;
	for (char **name = names; name && *name; name++)
		if (!add_dimension(*name, grouping, error))
			return false;
	return true;
}

bool read_grouping(const struct invocation *invocation, struct report_request *request, GError **error)
{
	double from_s = 0;
	double to_s = 0;
	double burst_gap_ms = 0;
	int merge = option_choice(invocation, "merge", error);
	if (merge < 0 || !read_dimensions(invocation, &request->grouping, error) ||
	    !option_number(invocation, "from", 0, LONGEST_RANGE_S, &from_s, error) ||
	    !option_number(invocation, "to", 0.001, LONGEST_RANGE_S, &to_s, error) ||
	    !option_number(invocation, "burst-gap-ms", 1, 1e6, &burst_gap_ms, error))
		return false;
	if (to_s > 0 && to_s <= from_s)
		return gfx_fail(error, GFX_ERROR_USAGE, "--to must be later than --from");
	request->merges_like_device = merge == 1;
	request->rows = (struct row_filter){ llround(from_s * 1e9), llround(to_s * 1e9),
					     option_given(invocation, "skip-flagged") };
	request->has_detail = option_given(invocation, "detail");
	request->burst_gap_ns = llround(burst_gap_ms * 1e6);
	return true;
}

bool keep_chosen_source(const struct invocation *invocation, struct report *report, GError **error)
{
	enum source chosen;
	return read_source(option_text(invocation, "source"), &chosen, error) &&
	       (chosen == SOURCE_COUNT || report_keep_source(report, chosen, error));
}
