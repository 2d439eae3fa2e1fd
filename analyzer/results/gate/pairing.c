#include "analyzer/results/gate/pairing.h"

#include "analyzer/base/array.h"
#include "analyzer/results/gate/subjects.h"
#include "analyzer/results/report/best_source.h"

static void test_clear(void *metric_test)
{
	struct metric_test *test = metric_test;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		g_array_unref(test->data[role]);
		g_clear_pointer(&test->standings[role], g_array_unref);
	}
}

static void pair_free(void *pointer)
{
	struct pair *pair = pointer;
	g_array_unref(pair->tests);
	remarks_clear(&pair->remarks);
	g_free(pair);
}

static bool share_label(const struct app *a, const struct app *b, enum label label)
{
	return g_strcmp0(a->key.labels.values[label], b->key.labels.values[label]) == 0;
}

static bool share_subject(const struct app *a, const struct app *b)
{
	return share_label(a, b, LABEL_PACKAGE) && g_strcmp0(a->key.window_name, b->key.window_name) == 0;
}

static bool share_test(const struct app *a, const struct app *b)
{
	return share_label(a, b, LABEL_SCENARIO) && share_subject(a, b);
}

static bool repeats_test(const struct side *side, const struct app *app, const struct app *baseline)
{
	const char *scenario = app->key.labels.values[LABEL_SCENARIO];
	if (side->baseline_scenarios)
		scenario = g_hash_table_lookup(side->baseline_scenarios, scenario);
	return g_strcmp0(scenario, baseline->key.labels.values[LABEL_SCENARIO]) == 0 && share_subject(app, baseline);
}

static guint count_on_device_of(const struct side *side, const struct app *app)
{
	guint count = 0;
	for (guint i = 0; i < side->apps->len; i++)
		count += share_label(side->apps->pdata[i], app, LABEL_DEVICE);
	return count;
}

/* A lab hands out whichever phone is free, so a device that only one side has may stand for another. */
static bool may_stand_in(struct side *const *sides, const struct app *baseline, const struct app *candidate)
{
	const struct side *before = sides[BASELINE];
	const struct side *after = sides[CANDIDATE];
	if (count_on_device_of(after, baseline) || count_on_device_of(before, candidate))
		return false;
	return (baseline->device_model && g_strcmp0(baseline->device_model, candidate->device_model) == 0) ||
	       (count_on_device_of(before, baseline) == before->apps->len &&
		count_on_device_of(after, candidate) == after->apps->len);
}

static struct member *take_partner(struct side *const *sides, const struct app *baseline, GHashTable *taken)
{
	const struct side *side = sides[CANDIDATE];
	for (guint i = 0; i < side->apps->len; i++) {
		struct app *app = side->apps->pdata[i];
		if (repeats_test(side, app, baseline) && app->key.source == baseline->key.source &&
		    (share_label(baseline, app, LABEL_DEVICE) || may_stand_in(sides, baseline, app)) &&
		    g_hash_table_add(taken, app))
			return side->members->pdata[i];
	}
	return NULL;
}

static bool is_place_taken(const struct side *side, const struct app *app, GHashTable *taken)
{
	for (guint i = 0; i < side->apps->len; i++)
		if (g_hash_table_contains(taken, side->apps->pdata[i]) && share_test(side->apps->pdata[i], app) &&
		    share_label(side->apps->pdata[i], app, LABEL_DEVICE))
			return true;
	return false;
}

static void note_leftovers(struct side *const *sides, struct remarks *remarks, GHashTable *taken)
{
	const struct side *side = sides[CANDIDATE];
	FOR_EACH_POINTER(const struct app, app, side->apps) {
		if (g_hash_table_contains(taken, app) || (!app_frames(app) && !app->measurements->len) ||
		    app_is_bystander(app, side->apps))
			continue;
		if (is_place_taken(side, app, taken)) {
			remark(remarks->cautions, "other-source",
			       "There is also %s data, which --source %s would compare instead.",
			       source_name(app->key.source), source_name(app->key.source));
			continue;
		}
		g_autoptr(GString) name = g_string_new(source_name(app->key.source));
		for (enum label label = LABEL_DEVICE; label < LABEL_COUNT; label++)
			if (app->key.labels.values[label])
				g_string_append_printf(name, ", %s %s", label_name(label),
						       app->key.labels.values[label]);
		if (app->key.window_name)
			g_string_append_printf(name, ", layer %s", app->key.window_name);
		remark(remarks->cautions, "no-baseline", "Only the candidate has this, so it is not judged: %s.",
		       name->str);
	}
}

static bool sides_share_app(struct side *const *sides)
{
	const GPtrArray *before = sides[BASELINE]->apps;
	const GPtrArray *after = sides[CANDIDATE]->apps;
	for (guint b = 0; b < before->len; b++) {
		if (app_is_bystander(before->pdata[b], before))
			continue;
		for (guint a = 0; a < after->len; a++)
			if (share_label(before->pdata[b], after->pdata[a], LABEL_PACKAGE))
				return true;
	}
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
		for (guint i = 0; i < side->outages->len; i++)
			if (outage_has_no_entry(&g_array_index(side->outages, struct outage, i)))
				remark_on_outage(remarks, &g_array_index(side->outages, struct outage, i),
						 role_title(role));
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
		for (guint i = 0; i < side->apps->len; i++)
			if (app_is_bystander(side->apps->pdata[i], side->apps))
				g_ptr_array_add(bystanders, side->apps->pdata[i]);
	}
	remark_on_bystanders(remarks, bystanders);
}

GPtrArray *pair_sides(struct side *const sides[ROLE_COUNT], int64_t min_frames, struct remarks *remarks)
{
	GPtrArray *pairs = g_ptr_array_new_with_free_func(pair_free);
	const struct side *side = sides[BASELINE];
	g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
	for (guint i = 0; i < side->apps->len; i++) {
		const struct app *app = side->apps->pdata[i];
		if (app->key.source != best_source(side->apps, i, min_frames) || app_is_bystander(app, side->apps))
			continue;
		struct pair *pair = g_new0(struct pair, 1);
		pair->members[BASELINE] = side->members->pdata[i];
		pair->members[CANDIDATE] = take_partner(sides, app, taken);
		pair->tests = g_array_new(false, false, sizeof(struct metric_test));
		g_array_set_clear_func(pair->tests, test_clear);
		pair->remarks = remarks_new();
		g_ptr_array_add(pairs, pair);
	}
	note_sides(sides, remarks);
	note_leftovers(sides, remarks, taken);
	return pairs;
}
