#include "analyzer/rules/stats/family.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/stats/across_devices.h"
#include "analyzer/rules/stats/borrowed_variance.h"
#include "analyzer/rules/stats/median.h"
#include "analyzer/rules/stats/student.h"

#include <math.h>
#include <stdlib.h>

#define RARE_EVENT_SIGNIFICANCE 0.025
#define Z_OF_80_PCT_POWER 0.84
/* The share of the significance that goes to the tests across devices, if there are any. Drift sways them less. */
#define JOINT_SHARE 0.7

static int by_value_pointed_at(const void *a, const void *b)
{
	return compare_reals(*(double *const *)a, *(double *const *)b);
}

void holm_adjust(double *p, size_t count)
{
	g_autofree double **ascending = g_new(double *, count + 1);
	for (size_t i = 0; i < count; i++)
		ascending[i] = &p[i];
	qsort(ascending, count, sizeof *ascending, by_value_pointed_at);
	double highest = 0;
	for (size_t i = 0; i < count; i++)
		*ascending[i] = highest = fmax(highest, fmin(1, *ascending[i] * (double)(count - i)));
}

static enum finding verdict_of(const struct difference *difference, double adjusted_p_more_often)
{
	double margin = difference->margin;
	bool is_worse_by_margin = difference_is_worse_by_margin(difference);
	if (difference->adjusted_p_worse <= SIGNIFICANCE && is_worse_by_margin)
		return FINDING_REGRESSED;
	if (adjusted_p_more_often <= RARE_EVENT_SIGNIFICANCE && difference->distance > 0)
		return FINDING_REGRESSED;
	if (difference->is_slow_at_times)
		return FINDING_SUSPECT;
	if (difference->adjusted_p_better <= SIGNIFICANCE && difference_is_better_by_margin(difference))
		return FINDING_IMPROVED;
	bool has_new_events = difference->test_scale.counts_rare_events && !difference->samples[BASELINE].above_zero &&
			      difference->samples[CANDIDATE].above_zero;
	if ((is_worse_by_margin && difference->low + difference->blur_worse > 0) || has_new_events)
		return FINDING_SUSPECT;
	return difference->low >= -margin && difference->high <= margin ? FINDING_SAME : FINDING_UNCLEAR;
}

static double iterations_needed(const struct difference *difference, double critical_z)
{
	double target = margin_distance(&difference->test_scale, &difference->samples[BASELINE], TARGET_MARGINS);
	if (target <= difference->tolerance) /* a share too near 100% to rise by that much */
		return NAN;
	double ratio = (critical_z + Z_OF_80_PCT_POWER) / (target - difference->tolerance);
	return fmax(MIN_ITERATIONS, ceil(2 * difference->variance * ratio * ratio));
}

/* A test that has no p, or no event on either side, cannot raise an alarm, and so costs the others no power. */
static size_t adjust_family(struct difference *const *family, size_t count, double *p)
{
	g_autofree double *live = g_new(double, count);
	g_autofree size_t *places = g_new(size_t, count);
	size_t live_count = 0;
	for (size_t i = 0; i < count; i++) {
		if (!isnan(p[i]) && !difference_is_eventless(family[i])) {
			places[live_count] = i;
			live[live_count++] = p[i];
		}
		p[i] = 1;
	}
	holm_adjust(live, live_count);
	for (size_t i = 0; i < live_count; i++)
		p[places[i]] = live[i];
	return live_count;
}

/* These tests may spend `share` of the significance, so their adjusted p values are divided by it. */
static void judge(struct difference *const *family, size_t count, double share)
{
	if (!count)
		return;
	g_autofree double *worse = g_new(double, count);
	g_autofree double *better = g_new(double, count);
	g_autofree double *more_often = g_new(double, count);
	for (size_t i = 0; i < count; i++) {
		worse[i] = family[i]->p_worse;
		better[i] = family[i]->p_better;
		more_often[i] = family[i]->p_more_often;
	}
	size_t tests = adjust_family(family, count, worse);
	adjust_family(family, count, better);
	adjust_family(family, count, more_often);
	double critical_z = normal_critical_value(share * SIGNIFICANCE / (double)MAX(tests, 1));
	for (size_t i = 0; i < count; i++) {
		family[i]->adjusted_p_worse = fmin(1, worse[i] / share);
		family[i]->adjusted_p_better = fmin(1, better[i] / share);
		family[i]->finding = verdict_of(family[i], more_often[i]);
		family[i]->iterations_needed = iterations_needed(family[i], critical_z);
	}
}

/* Returns arrays of the places of the tests that share a metric, and with `by_scenario` a scenario too. */
static GPtrArray *group_tests(const struct family_test *family, size_t count, bool by_scenario)
{
	GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
	g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (size_t i = 0; i < count; i++) {
		if (family[i].is_count)
			continue;
		g_autofree char *key = g_strjoin("\n", family[i].metric, by_scenario ? family[i].scenario : "", NULL);
		GArray *group = g_hash_table_lookup(by_key, key);
		if (!group) {
			group = g_array_new(false, false, sizeof(size_t));
			g_ptr_array_add(groups, group);
			g_hash_table_insert(by_key, g_steal_pointer(&key), group);
		}
		g_array_append_val(group, i);
	}
	return groups;
}

static struct difference **differences_at(const struct family_test *family, const GArray *places)
{
	struct difference **differences = g_new(struct difference *, places->len);
	for (guint i = 0; i < places->len; i++)
		differences[i] = family[g_array_index(places, size_t, i)].difference;
	return differences;
}

static void borrow_within_metrics(const struct family_test *family, size_t count)
{
	g_autoptr(GPtrArray) groups = group_tests(family, count, false);
	FOR_EACH_POINTER(const GArray, places, groups) {
		g_autofree struct difference **peers = differences_at(family, places);
		borrow_variance(peers, places->len);
	}
}

static void joint_test_clear(void *joint)
{
	g_array_unref(((struct joint_test *)joint)->members);
}

static GArray *test_across_devices(const struct family_test *family, size_t count)
{
	GArray *joints = g_array_new(false, false, sizeof(struct joint_test));
	g_array_set_clear_func(joints, joint_test_clear);
	g_autoptr(GPtrArray) groups = group_tests(family, count, true);
	FOR_EACH_POINTER(GArray, places, groups) {
		if (places->len < 2)
			continue;
		g_autofree struct difference **devices = differences_at(family, places);
		struct joint_test joint = { g_array_ref(places), mean_difference(devices, places->len) };
		g_array_append_val(joints, joint);
	}
	return joints;
}

GArray *judge_family(const struct family_test *family, size_t count)
{
	borrow_within_metrics(family, count);
	GArray *joints = test_across_devices(family, count);
	g_autofree struct difference **differences = g_new(struct difference *, count);
	for (size_t i = 0; i < count; i++)
		differences[i] = family[i].difference;
	judge(differences, count, joints->len ? 1 - JOINT_SHARE : 1);

	g_autofree struct difference **means = g_new(struct difference *, joints->len);
	for (guint i = 0; i < joints->len; i++)
		means[i] = &g_array_index(joints, struct joint_test, i).difference;
	judge(means, joints->len, JOINT_SHARE);
	for (guint i = 0; i < joints->len; i++) {
		const GArray *places = g_array_index(joints, struct joint_test, i).members;
		g_autofree struct difference **devices = differences_at(family, places);
		if (means[i]->finding == FINDING_REGRESSED || means[i]->finding == FINDING_IMPROVED)
			share_finding(means[i]->finding, devices, places->len);
	}
	return joints;
}
