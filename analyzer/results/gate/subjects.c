#include "analyzer/results/gate/subjects.h"

#include "analyzer/results/frames/why.h"

enum {
	BYSTANDERS_NAMED = 5,
	FEW_TRACED_FRAMES = 30,
};

/* A trace's file is named after its test, but without the characters that Macrobenchmark keeps out of such names. */
static bool tests_are_alike(const char *a, const char *b)
{
	for (; a && b; a++, b++) {
		a += strspn(a, " =_()[]");
		b += strspn(b, " =_()[]");
		if (*a != *b || !*a)
			return *a == *b;
	}
	return a == b;
}

bool apps_are_of_one_test(const struct app *a, const struct app *b)
{
	const char *const *a_labels = a->key.labels.values;
	const char *const *b_labels = b->key.labels.values;
	return g_strcmp0(a_labels[LABEL_RUN], b_labels[LABEL_RUN]) == 0 &&
	       g_strcmp0(a_labels[LABEL_DEVICE], b_labels[LABEL_DEVICE]) == 0 &&
	       tests_are_alike(a_labels[LABEL_SCENARIO], b_labels[LABEL_SCENARIO]);
}

bool app_only_explains(const struct app *app, const GPtrArray *apps)
{
	bool is_traced = app->key.source == SOURCE_PERFETTO || app->key.source == SOURCE_ATRACE;
	for (guint i = 0; is_traced && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		if (other->key.source == SOURCE_MACROBENCHMARK && apps_are_of_one_test(app, other))
			return true;
	}
	return false;
}

/* How sure it is that the entry is what its test is about. */
static int standing_of(const struct app *app)
{
	if (app->key.source != SOURCE_ATRACE)
		return app->key.source == SOURCE_GRAPHICSSTATS ? 0 : 3;
	return app->why && !app->why->is_drawn ? 0 : app_frames(app) < FEW_TRACED_FRAMES ? 1 : 2;
}

/* A trace shows every process that ran a doFrame, whatever was being tested. */
static bool is_chance_process(const struct app *app, const GPtrArray *apps)
{
	bool is_outranked = false;
	for (guint i = 0; app->key.source == SOURCE_ATRACE && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		if (other == app || !apps_are_of_one_test(app, other))
			continue;
		if (other->key.source != SOURCE_GRAPHICSSTATS &&
		    labels_compare(&app->key.labels, &other->key.labels) == 0)
			return false; /* the choice among one app's sources is best_source()'s */
		is_outranked |= standing_of(other) > standing_of(app);
	}
	return is_outranked;
}

static bool lacks_app(const struct app *app, const GPtrArray *apps)
{
	for (guint i = 0; !app->key.labels.values[LABEL_PACKAGE] && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		struct labels place = other->key.labels;
		place.values[LABEL_PACKAGE] = NULL;
		if (other->key.labels.values[LABEL_PACKAGE] && other->key.source == app->key.source &&
		    app_frames(other) && labels_compare(&place, &app->key.labels) == 0)
			return true;
	}
	return false;
}

bool app_is_bystander(const struct app *app, const GPtrArray *apps)
{
	return lacks_app(app, apps) || is_chance_process(app, apps);
}

static void remark_on_those(struct remarks *remarks, const GPtrArray *bystanders, bool are_apps)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GString) names = g_string_new(NULL);
	FOR_EACH_POINTER(const struct app_key, key, bystanders) {
		const char *package = key->labels.values[LABEL_PACKAGE];
		const char *name = package ?: key->window_name ?: "unnamed processes";
		if ((package != NULL) != are_apps)
			continue;
		if (g_hash_table_add(seen, (char *)name) && g_hash_table_size(seen) <= BYSTANDERS_NAMED)
			g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
	}
	if (g_hash_table_size(seen) > BYSTANDERS_NAMED)
		g_string_append_printf(names, " and %u more", g_hash_table_size(seen) - BYSTANDERS_NAMED);
	if (names->len && are_apps)
		remark(remarks->cautions, "other-processes",
		       "Other processes in the traces are not judged, unless --package names one: %s.", names->str);
	else if (names->len)
		remark(remarks->cautions, "no-app", "What belongs to no app is not judged: %s.", names->str);
}

void remark_on_bystanders(struct remarks *remarks, const GPtrArray *bystanders)
{
	remark_on_those(remarks, bystanders, false);
	remark_on_those(remarks, bystanders, true);
}
