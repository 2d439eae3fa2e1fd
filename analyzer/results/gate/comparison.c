#include "analyzer/results/gate/comparison.h"

#include "analyzer/results/gate/comparability.h"
#include "analyzer/results/gate/explanation.h"
#include "analyzer/results/gate/grown_slices.h"
#include "analyzer/results/gate/keys.h"
#include "analyzer/results/gate/margin_file.h"
#include "analyzer/results/gate/metric_tests.h"
#include "analyzer/results/gate/pairing.h"
#include "analyzer/results/gate/set_aside.h"

/* Checks every key that the options name, and gives the gated quantities. */
static bool resolve_keys(const struct side *baseline, const struct side *candidate,
			 const struct comparison_options *options, GArray *gated, GError **error)
{
	g_autoptr(GArray) known = standard_quantities();
	add_measurements_to_known(known, baseline->apps);
	add_measurements_to_known(known, candidate->apps);
	struct quantity quantity;
	for (char *const *key = options->gated_keys; key && *key; key++) {
		if (!quantity_find(*key, known, &quantity, error))
			return false;
		g_array_append_val(gated, quantity);
	}
	g_autoptr(GPtrArray) keys = side_keys(baseline);
	g_ptr_array_extend_and_steal(keys, side_keys(candidate));
	return check_margin_rules(options->margins, keys, known, error);
}

/* A candidate that is only known to be at least so slow can be shown to be worse, but never to be no worse. */
static void withhold_open_ended(const struct pair *pair, struct metric_test *test)
{
	enum finding *finding = &test->difference.finding;
	if (!test->is_lower_bound[CANDIDATE] || !finding_is_verdict(*finding) || *finding == FINDING_REGRESSED)
		return;
	*finding = FINDING_OPEN_ENDED;
	remark(pair->remarks.obstacles, "open-ended",
	       "The candidate's %s reaches the histogram's last bucket, which has no end and could hide any "
	       "regression. Choose what is gated with --metric.",
	       test->quantity.key);
}

static void remark_on_buckets(const struct pair *pair, const struct metric_test *test)
{
	if (difference_is_blurred(&test->difference))
		remark(pair->remarks.cautions, "coarse-buckets",
		       "The device's buckets are too coarse to tell whether %s moved by its margin: the frames may lie "
		       "anywhere in them. Rows, as from framestats, would tell.",
		       test->quantity.title);
}

void mark_sections_of_side(GHashTable *used, const GArray *margins, const struct side *baseline)
{
	g_autoptr(GPtrArray) keys = side_keys(baseline);
	mark_used_sections(used, margins, keys, baseline->pooled->request.selection);
}

static void remark_on_margins(const struct comparison *comparison)
{
	g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
	mark_sections_of_side(used, comparison->options->margins, comparison->sides[BASELINE]);
	remark_on_unused_sections(comparison->remarks.cautions, comparison->options->margins, used);
}

static void test_pair(const struct comparison *comparison, struct pair *pair, const GArray *gated)
{
	for (enum role role = 0; role < ROLE_COUNT && pair->members[role]; role++)
		pair->iteration_counts[role] = member_iterations(pair->members[role])->len;
	if (check_presence(pair)) {
		bool is_comparable = check_conditions(pair, comparison->options->allows_mismatch);
		add_metric_tests(pair, comparison->options, gated, is_comparable);
		remark_on_odd_iterations(pair);
		check_iterations(pair);
	}
	check_evidence(comparison->sides, pair);
	pair->grown_slices = grown_slices_of(pair->members);
}

static void judge(struct comparison *comparison)
{
	comparison->scenario_tests = judge_pairs(comparison->pairs, &comparison->family_size);
	comparison->outcome = comparison->remarks.obstacles->len ? GATE_INCOMPLETE : GATE_PASSED;
	FOR_EACH_POINTER(struct pair, pair, comparison->pairs) {
		FOR_EACH_POINTER(struct metric_test, test, pair->tests) {
			withhold_open_ended(pair, test);
			remark_on_buckets(pair, test);
			comparison->findings[test->difference.finding]++;
		}
		pair->outcome = pair_clearest(pair, FINDING_REGRESSED) ? GATE_FAILED
				: pair->remarks.obstacles->len         ? GATE_INCOMPLETE
								       : GATE_PASSED;
		comparison->outcome = MAX(comparison->outcome, pair->outcome);
		if (pair_flagged(pair))
			explain_pair(pair);
	}
}

struct comparison *comparison_build(struct side *baseline, struct side *candidate,
				    const struct comparison_options *options, GError **error)
{
	g_autoptr(GArray) gated = g_array_new(false, false, sizeof(struct quantity));
	if (!resolve_keys(baseline, candidate, options, gated, error))
		return NULL;
	AUTO_FREE(comparison) comparison = g_new(struct comparison, 1);
	*comparison = (struct comparison){ options, { baseline, candidate }, .remarks = remarks_new() };
	comparison->pairs = pair_sides(comparison->sides, options->min_frames, &comparison->remarks);
	FOR_EACH_POINTER(struct pair, pair, comparison->pairs)
		test_pair(comparison, pair, gated);
	lead_with_unlike_frames(comparison->pairs, &comparison->remarks);
	remark_on_margins(comparison);
	judge(comparison);
	for (enum role role = 0; role < ROLE_COUNT; role++)
		if (!store_check(comparison->sides[role]->pooled->catalog->store, error))
			return NULL;
	return g_steal_pointer(&comparison);
}

void comparison_free(struct comparison *comparison)
{
	g_ptr_array_unref(comparison->scenario_tests);
	g_ptr_array_unref(comparison->pairs);
	remarks_clear(&comparison->remarks);
	g_free(comparison);
}
