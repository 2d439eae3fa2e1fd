#include "analyzer/results/gate/verdicts.h"

#include "analyzer/rules/stats/family.h"

struct place {
	struct pair *pair;
	struct metric_test *test;
};

static struct family_test family_test_of(struct place place, GStringChunk *texts)
{
	const struct app_key *key = pair_key(place.pair, BASELINE);
	struct difference *difference = &place.test->difference;
	g_autofree char *metric = g_strdup_printf("%s %d %s", source_name(key->source),
						  difference->test_scale.transform, place.test->quantity.key);
	g_autofree char *scenario = g_strjoin("\n", key->labels.values[LABEL_PACKAGE] ?: "",
					      key->labels.values[LABEL_SCENARIO] ?: "", key->window_name ?: "", NULL);
	return (struct family_test){ difference, g_string_chunk_insert_const(texts, metric),
				     g_string_chunk_insert_const(texts, scenario), test_is_count(place.test) };
}

static struct scenario_test *scenario_test_new(const struct joint_test *joint, const struct place *places)
{
	struct scenario_test *across = g_new(struct scenario_test, 1);
	*across = (struct scenario_test){ g_ptr_array_new(), { .is_gated = true, .difference = joint->difference } };
	for (guint i = 0; i < joint->members->len; i++) {
		struct place place = places[g_array_index(joint->members, size_t, i)];
		g_ptr_array_add(across->pairs, place.pair);
		place.test->across_devices = &across->test;
		across->test.quantity = place.test->quantity;
		for (enum role role = 0; role < ROLE_COUNT; role++)
			across->test.is_lower_bound[role] |= place.test->is_lower_bound[role];
	}
	if (across->test.is_lower_bound[CANDIDATE] && across->test.difference.finding != FINDING_REGRESSED)
		across->test.difference.finding = FINDING_OPEN_ENDED;
	return across;
}

static void scenario_test_free(void *across)
{
	g_ptr_array_unref(((struct scenario_test *)across)->pairs);
	g_free(across);
}

GPtrArray *judge_pairs(const GPtrArray *pairs, size_t *judged_count)
{
	g_autoptr(GArray) places = g_array_new(false, false, sizeof(struct place));
	g_autoptr(GArray) family = g_array_new(false, false, sizeof(struct family_test));
	g_autoptr(GStringChunk) texts = g_string_chunk_new(1024);
	FOR_EACH_POINTER(struct pair, pair, pairs) {
		FOR_EACH_POINTER(struct metric_test, test, pair->tests) {
			struct place place = { pair, test };
			if (!place.test->is_gated || place.test->difference.finding != FINDING_NOT_GATED)
				continue;
			struct family_test member = family_test_of(place, texts);
			g_array_append_val(places, place);
			g_array_append_val(family, member);
		}
	}
	*judged_count = family->len;
	g_autoptr(GArray) joints = judge_family((const void *)family->data, family->len);
	GPtrArray *scenario_tests = g_ptr_array_new_with_free_func(scenario_test_free);
	FOR_EACH(const struct joint_test, joint, joints)
		g_ptr_array_add(scenario_tests, scenario_test_new(joint, (const void *)places->data));
	return scenario_tests;
}
