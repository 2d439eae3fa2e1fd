#include "analyzer/results/gate/pairing.h"

#include "analyzer/base/array.h"
#include "analyzer/results/gate/subjects.h"

static void test_free(void *pointer)
{
	struct metric_test *test = pointer;
	for (enum role role = 0; role < ROLE_COUNT; role++)
		g_free(test->values[role]);
	g_free(test);
}

static void pair_free(void *pointer)
{
	struct pair *pair = pointer;
	g_ptr_array_unref(pair->tests);
	remarks_clear(&pair->remarks);
	g_free(pair);
}

/* Members can be paired if they have the same seat. */
struct seat {
	struct app_key key;       /* with the baseline's name for the scenario; without a device for a stand-in */
	const char *stand_in_for; /* a model, or empty for any; NULL on a device that both sides have */
};

struct pairing {
	struct side *const *sides;
	GTree *devices[ROLE_COUNT]; /* the names of each side's */
	GTree *waiting;             /* from a struct seat to a GQueue of the candidate's members that have it */
	GHashTable *taken;          /* the candidate's members that are in a pair */
};

static int by_name(const void *a, const void *b)
{
	return g_strcmp0(a, b);
}

static GTree *label_set_of(const struct side *side, enum label label)
{
	GTree *names = g_tree_new(by_name);
	FOR_EACH_POINTER(struct member, member, side->members)
		g_tree_insert(names, (char *)member->key.labels.values[label], member);
	return names;
}

static int by_seat(const void *a_seat, const void *b_seat, G_GNUC_UNUSED void *context)
{
	const struct seat *a = a_seat;
	const struct seat *b = b_seat;
	return app_key_compare(&a->key, &b->key) ?: g_strcmp0(a->stand_in_for, b->stand_in_for);
}

/*
 * A lab hands out whichever phone is free, so a device that only one side has may stand for another of its model, or
 * for any if each side has just one. Returns false if the member can have no partner.
 */
static bool find_seat(const struct pairing *pairing, const struct member *member, enum role role, struct seat *seat)
{
	*seat = (struct seat){ member->key };
	const char **labels = seat->key.labels.values;
	seat->key.version_code = UNKNOWN;
	GHashTable *baseline_scenarios = pairing->sides[role]->baseline_scenarios;
	if (baseline_scenarios)
		labels[LABEL_SCENARIO] = g_hash_table_lookup(baseline_scenarios, labels[LABEL_SCENARIO]);
	if (g_tree_lookup(pairing->devices[!role], labels[LABEL_DEVICE]))
		return true;
	bool is_one_a_side =
		g_tree_nnodes(pairing->devices[BASELINE]) == 1 && g_tree_nnodes(pairing->devices[CANDIDATE]) == 1;
	labels[LABEL_DEVICE] = NULL;
	seat->stand_in_for = is_one_a_side ? "" : member->device_model;
	return seat->stand_in_for;
}

static struct pairing pairing_new(struct side *const *sides)
{
	struct pairing pairing = {
		sides,
		{ label_set_of(sides[BASELINE], LABEL_DEVICE), label_set_of(sides[CANDIDATE], LABEL_DEVICE) },
		g_tree_new_full(by_seat, NULL, g_free, (GDestroyNotify)g_queue_free),
		g_hash_table_new(NULL, NULL),
	};
	FOR_EACH_POINTER(struct member, member, sides[CANDIDATE]->members) {
		struct seat seat;
		if (!find_seat(&pairing, member, CANDIDATE, &seat))
			continue;
		if (!g_tree_lookup(pairing.waiting, &seat))
			g_tree_insert(pairing.waiting, g_memdup2(&seat, sizeof seat), g_queue_new());
		g_queue_push_tail(g_tree_lookup(pairing.waiting, &seat), member);
	}
	return pairing;
}

static void pairing_clear(struct pairing *pairing)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		g_tree_unref(pairing->devices[role]);
	g_tree_unref(pairing->waiting);
	g_hash_table_unref(pairing->taken);
}

static struct member *take_partner(const struct pairing *pairing, const struct member *baseline)
{
	struct seat seat;
	GQueue *waiting = find_seat(pairing, baseline, BASELINE, &seat) ? g_tree_lookup(pairing->waiting, &seat) : NULL;
	struct member *partner = waiting ? g_queue_pop_head(waiting) : NULL;
	if (partner)
		g_hash_table_add(pairing->taken, partner);
	return partner;
}

static bool is_paired_by_other_source(const struct pairing *pairing, const struct member *member)
{
	struct app_key key = member->key;
	for (key.source = 0; key.source < SOURCE_COUNT; key.source++)
		if (g_hash_table_contains(pairing->taken, g_tree_lookup(member->side->members_by_key, &key)))
			return true;
	return false;
}

/* No two members get the same sentence, so this spares remark()'s search among what may be thousands. */
static void note_no_baseline(const struct app_key *key, struct remarks *remarks)
{
	GString *text = g_string_new("Only the candidate has this, so it is not judged: ");
	g_string_append(text, source_name(key->source));
	for (enum label label = LABEL_DEVICE; label < LABEL_COUNT; label++)
		if (key->labels.values[label])
			g_string_append_printf(text, ", %s %s", label_name(label), key->labels.values[label]);
	if (key->window_name)
		g_string_append_printf(text, ", layer %s", key->window_name);
	struct caution caution = { "no-baseline", g_string_free(g_string_append_c(text, '.'), false) };
	g_array_append_val(remarks->cautions, caution);
}

static void note_leftovers(const struct pairing *pairing, struct remarks *remarks)
{
	FOR_EACH_POINTER(const struct member, member, pairing->sides[CANDIDATE]->members) {
		if (g_hash_table_contains(pairing->taken, member) || member->is_empty || member->is_bystander)
			continue;
		const char *source = source_name(member->key.source);
		if (is_paired_by_other_source(pairing, member))
			remark(remarks->cautions, "other-source",
			       "There is also %s data, which --source %s would compare instead.", source, source);
		else
			note_no_baseline(&member->key, remarks);
	}
}

static bool sides_share_app(struct side *const *sides)
{
	g_autoptr(GTree) packages = label_set_of(sides[CANDIDATE], LABEL_PACKAGE);
	FOR_EACH_POINTER(const struct member, member, sides[BASELINE]->members)
		if (!member->is_bystander && g_tree_lookup(packages, member->key.labels.values[LABEL_PACKAGE]))
			return true;
	return false;
}

/* A label in which the sides differ is not matched, so a glob for it takes unlike tests for iterations of one. */
static void note_pooled_labels(const struct side *side, enum role role, struct remarks *remarks)
{
	static const char *const keys[LABEL_COUNT] = { [LABEL_DEVICE] = "pooled-devices",
						       [LABEL_SCENARIO] = "pooled-scenarios",
						       [LABEL_PACKAGE] = "pooled-packages" };
	for (enum label label = 0; label < LABEL_COUNT; label++) {
		if (!keys[label] || side->pooled->request.grouping & 1U << label)
			continue;
		g_autoptr(GPtrArray) values = side_label_values(side, label);
		g_autofree char *names = name_some(values);
		if (values->len > 1)
			remark(remarks->cautions, keys[label],
			       "The %s pools %u different %ss as if they were iterations of one, so its figures may "
			       "describe none of them: %s. Name one, or judge each on its own with --variant%s.",
			       role_name(role), values->len, label_name(label), names,
			       label == LABEL_SCENARIO ? " or --suffix" : "");
	}
}

static void note_sides(struct side *const *sides, struct remarks *remarks)
{
	if (!sides_share_app(sides))
		remark(remarks->obstacles, "no-shared-app",
		       "The sides share no app. To compare two apps, name each, as in path=before,package=A "
		       "path=after,package=B.");
	g_autoptr(GPtrArray) bystanders = g_ptr_array_new();
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct side *side = sides[role];
		guint runs = side->pooled->catalog->runs->len;
		note_pooled_labels(side, role, remarks);
		FOR_EACH(const struct outage, outage, side->outages)
			if (outage_has_no_entry(outage))
				remark_on_outage(remarks, outage, role_title(role));
		if (side->left_out_runs)
			remark(remarks->cautions, "left-out", "The %s leaves out %s, which the other side holds.",
			       role_name(role), side->left_out_runs);
		if (side->has_left_out_days)
			remark(remarks->cautions, "other-source",
			       "Graphicsstats covers whole days, so it is not judged beside labelled iterations; "
			       "--source graphicsstats would compare it instead.");
		if (runs > 1)
			remark(remarks->cautions, "pooled-runs", "The %s pools %u runs, taken to be of one build.",
			       role_name(role), runs);
		FOR_EACH_POINTER(struct member, member, side->members)
			if (member->is_bystander)
				g_ptr_array_add(bystanders, &member->key);
	}
	remark_on_bystanders(remarks, bystanders);
}

GPtrArray *pair_sides(struct side *const sides[ROLE_COUNT], int64_t min_frames, struct remarks *remarks)
{
	GPtrArray *pairs = g_ptr_array_new_with_free_func(pair_free);
	const struct side *side = sides[BASELINE];
	AUTO_CLEAR(pairing) pairing = pairing_new(sides);
	for (guint i = 0; i < side->members->len; i++) {
		struct member *member = side->members->pdata[i];
		if (member->is_bystander || !side_prefers_member(side, i, min_frames))
			continue;
		struct pair *pair = g_new(struct pair, 1);
		*pair = (struct pair){
			.members = { member, take_partner(&pairing, member) },
			.tests = g_ptr_array_new_with_free_func(test_free),
			.remarks = remarks_new(),
		};
		g_ptr_array_add(pairs, pair);
	}
	note_sides(sides, remarks);
	note_leftovers(&pairing, remarks);
	return pairs;
}
