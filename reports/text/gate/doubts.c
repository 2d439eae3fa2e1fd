#include "reports/text/gate/doubts.h"

#include "analyzer/results/gate/urgency.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

enum {
	MOST_OF_A_KIND = 3,
	MOST_NAMES = 3,
	LONGEST_NAME = 90,
	LONGEST_SENTENCE = 600,
};

/*
 * Cautions that sound labs have too. Those with a label share one line, and the others are left to the details. A
 * caution that is not listed gets a line of its own, so a new one is never hidden.
 */
static const struct common_caution {
	const char *key;
	const char *label;
} common_cautions[] = {
	{ "warm-up", "warm-up iterations set aside" },
	{ "disturbed", "unusually slow iterations set aside" },
	{ "slow-at-times", "a candidate that is slow now and then" },
	{ "coarse-buckets", "buckets too coarse to show the margin" },
	{ "uneven-frames", "frame counts that differ between the sides" },
	{ "partial-metric", "a metric that some iterations lack" },
	{ "startup", "counters that include the app's start" },
	{ "long-span", "counters that span more than one test" },
	{ "mixed-rates", "several refresh rates" },
	{ "unchecked", "conditions that the captures do not state" },
	{ "outlier" }, /* also of iterations that were kept; "disturbed" stands for the others */
	{ "low-coverage", "rows for only some of the frames" },
	{ "other-source" },
	{ "slower-than-rows" },
	{ "excess-rows" },
	{ "stage-table" },
	{ "unexplained-jank" },
};

/* Different texts, in the order in which they came. It borrows them. */
struct text_set {
	GPtrArray *in_order;
	GHashTable *seen;
};

static struct text_set text_set_new(void)
{
	return (struct text_set){ g_ptr_array_new(), g_hash_table_new(g_str_hash, g_str_equal) };
}

static void text_set_add(struct text_set *set, const char *text)
{
	if (text && g_hash_table_add(set->seen, (char *)text))
		g_ptr_array_add(set->in_order, (char *)text);
}

static void text_set_clear(struct text_set *set)
{
	g_ptr_array_unref(set->in_order);
	g_hash_table_unref(set->seen);
}

/* The remarks of one kind about one side. */
struct remark_group {
	char *kind;
	const char *key;
	bool is_obstacle;
	struct text_set texts;
	GPtrArray *subjects; /* of struct app_key: whom they concern. It is empty for the remarks of a whole gate */
	GHashTable *names;   /* of `subjects`, since both gates, or two runs, may judge one subject */
};

struct doubts {
	GPtrArray *list;
	GHashTable *subjects; /* the names of all that were judged */
	GHashTable *told;     /* what the comparison says of each subject, which the budget need not repeat */
};

static GHashTable *name_set_new(void)
{
	return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static void group_free(void *pointer)
{
	struct remark_group *group = pointer;
	g_free(group->kind);
	text_set_clear(&group->texts);
	g_ptr_array_unref(group->subjects);
	g_hash_table_unref(group->names);
	g_free(group);
}

static void doubts_clear(struct doubts *doubts)
{
	g_ptr_array_unref(doubts->list);
	g_hash_table_unref(doubts->subjects);
	g_hash_table_unref(doubts->told);
}

static const struct common_caution *common_caution_of(const char *key, bool is_obstacle)
{
	for (size_t i = 0; !is_obstacle && i < G_N_ELEMENTS(common_cautions); i++)
		if (strcmp(common_cautions[i].key, key) == 0)
			return &common_cautions[i];
	return NULL;
}

/* A hot baseline hides a regression and a hot candidate fakes one, so the sides' remarks are kept apart. */
static const char *side_of(const char *text)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		if (g_str_has_prefix(text, role_title(role)))
			return role_title(role);
	return "";
}

/* Returns a comparison's remark about the candidate as a budget words it, and any other text as it is. */
static const char *about_candidate(const char *text)
{
	bool names_side = g_str_has_prefix(text, "Candidate: ") || g_str_has_prefix(text, "Both sides: ");
	return names_side ? strchr(text, ':') + 2 : text;
}

static void add_to_group(struct doubts *doubts, const struct caution *remark, bool is_obstacle,
			 const struct app_key *whose)
{
	g_autofree char *kind =
		g_strdup_printf("%s %d %d %s", remark->key, is_obstacle, !whose,
				common_caution_of(remark->key, is_obstacle) ? "" : side_of(remark->text));
	struct remark_group *group = NULL;
	FOR_EACH_POINTER(struct remark_group, other, doubts->list)
		group = strcmp(other->kind, kind) == 0 ? other : group;
	if (!group) {
		group = g_new(struct remark_group, 1);
		*group = (struct remark_group){ g_steal_pointer(&kind), remark->key,       is_obstacle,
						text_set_new(),         g_ptr_array_new(), name_set_new() };
		g_ptr_array_add(doubts->list, group);
	}
	text_set_add(&group->texts, remark->text);
	if (whose && g_hash_table_add(group->names, subject_name(whose)))
		g_ptr_array_add(group->subjects, (void *)whose);
}

/* `whose` is NULL for the remarks of a whole gate. */
static void add_remarks_of(struct doubts *doubts, const struct remarks *remarks, const struct app_key *whose,
			   bool is_budget)
{
	g_autofree char *subject = whose ? subject_name(whose) : NULL;
	if (subject)
		g_hash_table_add(doubts->subjects, g_strdup(subject));
	const GArray *const lists[] = { remarks->cautions, remarks->obstacles };
	for (int is_obstacle = 0; is_obstacle <= 1; is_obstacle++) {
		FOR_EACH(const struct caution, remark, lists[is_obstacle]) {
			g_autofree char *id = g_strjoin("\n", subject ?: "", about_candidate(remark->text), NULL);
			if (is_budget && g_hash_table_contains(doubts->told, id))
				continue;
			if (!is_budget)
				g_hash_table_add(doubts->told, g_steal_pointer(&id));
			add_to_group(doubts, remark, is_obstacle, whose);
		}
	}
}

static void add_pair(struct doubts *doubts, const struct pair *pair)
{
	add_remarks_of(doubts, &pair->remarks, pair_subject(pair), false);
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		for (enum role role = 0; role < ROLE_COUNT; role++)
			for (guint i = 0; i < test->value_counts[role]; i++)
				if (test->values[role][i].standing == STANDING_DISTURBED)
					add_to_group(doubts, &(struct caution){ "disturbed", (char *)"" }, false,
						     pair_subject(pair));
}

/* "feed, search" or "8 scenarios". It is empty if the entries lack the label. */
static char *name_labels(const GPtrArray *keys, enum label label)
{
	AUTO_CLEAR(text_set) values = text_set_new();
	FOR_EACH_POINTER(const struct app_key, key, keys)
		text_set_add(&values, key->labels.values[label]);
	GPtrArray *names = values.in_order;
	g_autofree char *list = join_texts(", ", names);
	if (names->len > MOST_NAMES || (names->len > 1 && text_width(list) > LONGEST_NAME))
		return g_strdup(phrase_plural(names->len, label_name(label)).text);
	return text_shortened(list, LONGEST_NAME);
}

/* "in feed on pixel-8", "in 8 of 24 (8 scenarios on pixel-8)" or "in all 24". It is empty if there is one subject. */
static char *name_places(const struct remark_group *group, guint subject_count)
{
	guint count = group->subjects->len;
	if (!count || subject_count < 2)
		return g_strdup("");
	if (count >= subject_count)
		return subject_count == 2 ? g_strdup(" in both") : g_strdup_printf(" in all %u", subject_count);
	if (4 * count > 3 * subject_count && count > MOST_NAMES) /* the names would be those of the whole grid */
		return g_strdup_printf(" in %u of %u", count, subject_count);
	g_autofree char *scenarios = name_labels(group->subjects, LABEL_SCENARIO);
	g_autofree char *packages = name_labels(group->subjects, LABEL_PACKAGE);
	g_autofree char *devices = name_labels(group->subjects, LABEL_DEVICE);
	g_autofree char *places = g_strconcat(*scenarios  ? scenarios
					      : *packages ? packages
							  : "a test",
					      *devices ? " on " : "", devices, NULL);
	return count > 1 ? g_strdup_printf(" in %u of %u (%s)", count, subject_count, places)
			 : g_strconcat(" in ", places, NULL);
}

static void tell_group(const struct page *page, const struct remark_group *group, guint subject_count)
{
	g_autofree char *places = name_places(group, subject_count);
	/* The remarks of a whole gate have no cell in the grid, so more of them are told. */
	guint shown = group->subjects->len ? 1 : MIN(group->texts.in_order->len, MOST_OF_A_KIND);
	for (guint i = 0; i < shown; i++) {
		g_autofree char *text = text_shortened(group->texts.in_order->pdata[i], LONGEST_SENTENCE);
		guint others = i + 1 < shown ? 0 : group->texts.in_order->len - shown;
		page_paragraph(page, PAGE_INDENT, "%s%s: %s%s", group->is_obstacle ? "Not judged" : "Caution", places,
			       text, others ? phrase_printf(" (And %u more like it.)", others).text : "");
	}
}

static void tell_list(const struct page *page, const struct doubts *doubts)
{
	guint subject_count = g_hash_table_size(doubts->subjects);
	FOR_EACH_POINTER(const struct remark_group, group, doubts->list)
		if (group->is_obstacle)
			tell_group(page, group, subject_count);
	FOR_EACH_POINTER(const struct remark_group, group, doubts->list)
		if (!group->is_obstacle && !common_caution_of(group->key, false))
			tell_group(page, group, subject_count);
	g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
	for (size_t i = 0; i < G_N_ELEMENTS(common_cautions); i++) {
		FOR_EACH_POINTER(const struct remark_group, group, doubts->list) {
			if (common_caution_of(group->key, group->is_obstacle) != &common_cautions[i] ||
			    !common_cautions[i].label)
				continue;
			g_autofree char *places = name_places(group, subject_count);
			g_ptr_array_add(labels, g_strconcat(common_cautions[i].label, places, NULL));
		}
	}
	g_autofree char *line = join_texts("; ", labels);
	if (labels->len)
		page_paragraph(page, PAGE_INDENT, "Bear in mind: %s.", line);
}

void tell_doubts_briefly(const struct page *page, const struct gate_results *gates)
{
	AUTO_CLEAR(doubts) doubts = { g_ptr_array_new_with_free_func(group_free), name_set_new(), name_set_new() };
	if (gates->comparison) {
		add_remarks_of(&doubts, &gates->comparison->remarks, NULL, false);
		FOR_EACH_POINTER(const struct pair, pair, gates->comparison->pairs)
			add_pair(&doubts, pair);
	}
	if (gates->check) {
		add_remarks_of(&doubts, &gates->check->remarks, NULL, true);
		FOR_EACH_POINTER(const struct checked_app, checked, gates->check->apps)
			add_remarks_of(&doubts, &checked->remarks, &checked->app->key, true);
	}
	if (gates_leave_outages_untold(gates))
		add_remarks_of(&doubts, gates->outages, NULL, false);
	tell_list(page, &doubts);
}
