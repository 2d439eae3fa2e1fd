#include "analyzer/results/gate/comparability.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/conditions.h"
#include "analyzer/results/gate/shared_frames.h"
#include "analyzer/results/gate/subjects.h"

#include <math.h>

#define UNEVEN_FRAMES 0.10
#define UNLIKE_FRAMES_RATIO 1.45 /* just under the 1.5 of 90 Hz to 60, since counts are noisy */
#define HARMLESS_OVERLAP 0.05    /* of a side's frames */

bool check_presence(struct pair *pair)
{
	GArray *obstacles = pair->remarks.obstacles;
	if (!pair->members[CANDIDATE]) {
		remark(obstacles, "missing",
		       "The candidate has no %s data for this. "
		       "Run it, or leave it out with --scenario, --device, --package or --source.",
		       source_name(pair_key(pair, BASELINE)->source));
		return false;
	}
	bool is_baseline_empty = pair->members[BASELINE]->is_empty;
	bool is_candidate_empty = pair->members[CANDIDATE]->is_empty;
	if (is_baseline_empty || is_candidate_empty)
		remark(obstacles, "no-frames",
		       "%s frames. Check that the test ran and the screen was on, "
		       "or select the app under test with --package.",
		       !is_candidate_empty ? "The baseline drew no"
		       : is_baseline_empty ? "Neither side drew any"
					   : "The candidate drew no");
	return !obstacles->len;
}

/* The one value that the side's iterations state; NULL if none does, or "a and b" if they differ. */
static char *stated_by(struct member *member, const struct condition *condition, bool *is_mixed)
{
	g_autofree char *first = NULL;
	for (guint i = 0; i < member_iterations(member)->len; i++) {
		g_autofree char *value = condition->of(member_iteration(member, i));
		if (first && value && strcmp(first, value) != 0) {
			*is_mixed = true;
			return g_strdup_printf("both %s and %s", first, value);
		}
		if (!first)
			first = g_steal_pointer(&value);
	}
	return g_steal_pointer(&first);
}

bool check_conditions(struct pair *pair, bool allows_mismatch)
{
	g_autoptr(GString) unchecked = g_string_new(NULL);
	for (const struct condition *condition = conditions; condition->name; condition++) {
		bool is_mixed = false;
		g_autofree char *baseline = stated_by(pair->members[BASELINE], condition, &is_mixed);
		g_autofree char *candidate = stated_by(pair->members[CANDIDATE], condition, &is_mixed);
		if (is_mixed || (baseline && candidate && strcmp(baseline, candidate) != 0))
			remark(allows_mismatch ? pair->remarks.cautions : pair->remarks.obstacles, "mismatch",
			       "The %s differs: %s in the baseline, %s in the candidate.%s", condition->name,
			       baseline ?: "unknown", candidate ?: "unknown",
			       allows_mismatch ? "" : " Capture both sides alike, or give --allow-mismatch.");
		else if ((!baseline || !candidate) && condition->is_worth_missing)
			g_string_append_printf(unchecked, "%s%s", unchecked->len ? ", " : "", condition->name);
	}
	if (unchecked->len)
		remark(pair->remarks.cautions, "unchecked",
		       "Not checked to be the same on both sides, since the captures do not say: %s.", unchecked->str);
	return !pair->remarks.obstacles->len;
}

static guint count_measured(struct member *member)
{
	guint count = 0;
	for (guint i = 0; i < member_iterations(member)->len; i++)
		count += !app_is_empty(member_iteration(member, i)->app);
	return count;
}

static double frames_per_iteration(const struct pair *pair, enum role role)
{
	struct member *member = pair->members[role];
	guint empty = member_iterations(member)->len - count_measured(member);
	if (empty && member_is_by_day(member)) /* an empty iteration is an outage */
		remark(pair->remarks.cautions, "empty-iterations",
		       "The %s drew no frames in %u of %s, which are left out.", role_name(role), empty,
		       phrase_plural(member_iterations(member)->len, member_unit(member)).text);
	return (double)member->frames / (member_iterations(member)->len - empty);
}

static bool are_identical(const struct pair *pair)
{
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test->difference.distance != 0)
			return false;
	return pair->tests->len && pair->members[BASELINE]->frames == pair->members[CANDIDATE]->frames;
}

/* Frames on both sides make the sides alike. That can hide a regression, but cannot make one. */
static void check_overlap(struct pair *pair)
{
	if (are_identical(pair)) {
		remark(pair->remarks.cautions, "identical",
		       "Every figure is identical: the two sides are probably the same captures.");
		return;
	}
	int64_t shared = count_shared_frames(member_iterations(pair->members[BASELINE]),
					     member_iterations(pair->members[CANDIDATE]));
	int64_t fewest = MIN(pair->members[BASELINE]->frames, pair->members[CANDIDATE]->frames);
	const char *remedy = "Reset the counters or restart the app before each iteration, and give each side only its "
			     "own captures.";
	if (member_is_by_day(pair->members[BASELINE]))
		remedy = "Both pulls hold the same days: compare version=A with version=B.";
	if (shared)
		remark((double)shared > HARMLESS_OVERLAP * (double)fewest ? pair->remarks.obstacles
									  : pair->remarks.cautions,
		       "shared-frames", "The same %s counted on both sides, which hides a difference. %s",
		       shared > 1 ? phrase_printf("%s frames are", phrase_count(shared).text).text : "frame is",
		       remedy);
}

/* Warns of a metric that some iterations lack, as when an app never reports fully drawn in its slowest starts. */
static void check_values(struct pair *pair, const struct metric_test *test, enum role role)
{
	guint measured = count_measured(pair->members[role]);
	if (test->is_gated && test->value_counts[role] < measured)
		remark(pair->remarks.cautions, "partial-metric",
		       "The %s has %s in only %u of %s, and is judged on those.", role_name(role), test->quantity.key,
		       test->value_counts[role], phrase_plural(measured, member_unit(pair->members[role])).text);
}

void check_iterations(struct pair *pair)
{
	double baseline = frames_per_iteration(pair, BASELINE);
	double candidate = frames_per_iteration(pair, CANDIDATE);
	if (!member_is_by_day(pair->members[BASELINE]) && fabs(candidate - baseline) > UNEVEN_FRAMES * baseline)
		remark(pair->remarks.cautions, "uneven-frames",
		       "An iteration has %.0f frames in the baseline and %.0f in the candidate. "
		       "Drawing fewer cheap frames makes every percentile worse, and drawing more makes it better.",
		       baseline, candidate);
	check_overlap(pair);
	for (enum role role = 0; role < ROLE_COUNT; role++)
		FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
			check_values(pair, test, role);
}

static bool gates_frames(const struct pair *pair)
{
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test->is_gated && quantity_is_of_frames(&test->quantity))
			return true;
	return false;
}

static bool has_unlike_frames(const struct pair *pair)
{
	if (!gates_frames(pair) || member_is_by_day(pair->members[BASELINE]))
		return false;
	double baseline = frames_per_iteration(pair, BASELINE);
	double candidate = frames_per_iteration(pair, CANDIDATE);
	return fmax(baseline, candidate) >= UNLIKE_FRAMES_RATIO * fmin(baseline, candidate);
}

void lead_with_unlike_frames(const GPtrArray *pairs, struct remarks *remarks)
{
	const struct pair *first = NULL;
	guint count = 0;
	FOR_EACH_POINTER(const struct pair, pair, pairs)
		if (has_unlike_frames(pair) && !count++)
			first = pair;
	if (!first)
		return;
	g_autofree char *name = key_name(pair_key(first, BASELINE));
	char *text = g_strdup_printf(
		"The refresh rate or the test may differ between the sides, so a change need not be the build's. An "
		"iteration%s%s has %.0f frames in the baseline and %.0f in the candidate%s.",
		*name ? " of " : "", name, frames_per_iteration(first, BASELINE),
		frames_per_iteration(first, CANDIDATE),
		count > 1 ? phrase_printf(", and %u more differ likewise", count - 1).text : "");
	g_array_prepend_vals(remarks->cautions, &(struct caution){ "unlike-frames", text }, 1);
}

static guint count_interrupted(const struct side *side, const struct app *app)
{
	guint count = 0;
	FOR_EACH(const struct outage, outage, side->outages) {
		if (!outage->is_obstacle && outage_is_of(outage, side->pooled, app))
			count += outage->iterations;
	}
	return count;
}

/* A test that stops the app does so on both sides, and a single failed poll may be a race with that. */
static void check_crashes(struct side *const sides[ROLE_COUNT], struct pair *pair)
{
	guint interrupted = count_interrupted(sides[CANDIDATE], pair_app(pair, CANDIDATE));
	if (interrupted > 1 && !count_interrupted(sides[BASELINE], pair_app(pair, BASELINE)))
		remark(pair->remarks.obstacles, "new-failed-dumps",
		       "The candidate went away or stopped answering during %u iterations, and the baseline during "
		       "none, so it may crash or hang. Look at its log; if the test stops the app, stop polling first.",
		       interrupted);
}

void check_evidence(struct side *const sides[ROLE_COUNT], struct pair *pair)
{
	for (enum role role = 0; role < ROLE_COUNT && pair->members[role]; role++) {
		const struct side *side = sides[role];
		const struct app *app = pair_app(pair, role);
		FOR_EACH(const struct outage, outage, side->outages) {
			if (outage_is_of(outage, side->pooled, app))
				remark_on_outage(&pair->remarks, outage, role_title(role));
		}
		struct member *other = pair->members[role == BASELINE ? CANDIDATE : BASELINE];
		FOR_EACH(const struct caution, caution, app->cautions) {
			bool is_of_both = other && has_sentence(member_whole(other)->app->cautions, caution->text);
			remark_on_behalf(pair->remarks.cautions, caution, is_of_both ? "Both sides" : role_title(role));
		}
	}
	if (pair->members[BASELINE] && pair->members[CANDIDATE])
		check_crashes(sides, pair);
}
