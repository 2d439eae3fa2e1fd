#include "analyzer/results/gate/side.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/gate/outage_search.h"
#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/gate/subjects.h"

#define MATCHED_DIMENSIONS (BY_DEVICE | BY_SCENARIO | BY_PACKAGE)

unsigned varied_dimensions(const struct selector *a, const struct selector *b)
{
	unsigned varied = 0;
	for (unsigned label = 0; label < LABEL_COUNT; label++)
		if (a->values[label] && b->values[label] && strcmp(a->values[label], b->values[label]) != 0)
			varied |= 1U << label;
	return varied;
}

const char *member_unit(const struct member *member)
{
	return member_is_by_day(member) ? "day" : "iteration";
}

static void member_free(void *member)
{
	g_array_unref(((struct member *)member)->iterations);
	g_free(member);
}

static struct report *build(const struct side_request *request, unsigned grouping, GError **error)
{
	grouping |= is_known(request->version_code) ? BY_VERSION : 0;
	return report_build(request->store, &(struct report_request){ request->selection, grouping }, error);
}

static bool covers(const struct app *days, const struct app *test, enum label label)
{
	const char *value = days->key.labels.values[label];
	return !value || g_strcmp0(value, test->key.labels.values[label]) == 0;
}

/* Graphicsstats sums up whole days of every app, so beside a test's iterations it is no part of that test. */
static bool lies_beside_iterations(const struct side *side, const struct app *app)
{
	const GPtrArray *others = side->by_iteration->apps;
	for (guint i = 0; app->key.source == SOURCE_GRAPHICSSTATS && i < others->len; i++) {
		const struct app *other = others->pdata[i];
		if (other->key.source != SOURCE_GRAPHICSSTATS && other->key.labels.values[LABEL_ITERATION] &&
		    covers(app, other, LABEL_DEVICE) && covers(app, other, LABEL_SCENARIO))
			return true;
	}
	return false;
}

static void add_members(struct side *side, const struct side_request *request, GHashTable *members_by_app)
{
	bool is_any_source = request->source == SOURCE_COUNT && !is_known(request->version_code);
	FOR_EACH_POINTER(struct app, app, side->pooled->apps) {
		if ((request->source != SOURCE_COUNT && app->key.source != request->source) ||
		    app->key.version_code != request->version_code)
			continue;
		if (is_any_source && app_only_explains(app, side->pooled->apps))
			continue;
		if (is_any_source && lies_beside_iterations(side, app)) {
			side->has_left_out_days = true;
			continue;
		}
		struct member *member = g_new(struct member, 1);
		member->whole = observation_of(side->pooled, app);
		member->iterations = g_array_new(false, false, sizeof(struct observation));
		g_ptr_array_add(side->apps, app);
		g_ptr_array_add(side->members, member);
		g_hash_table_insert(members_by_app, app, member);
	}
}

static void add_iterations(const struct side *side, const struct report *report, GHashTable *members_by_app)
{
	FOR_EACH_POINTER(const struct app, app, report->apps) {
		struct app_key key = app->key;
		key.day_unix_ms = UNKNOWN;
		for (unsigned label = 0; label < LABEL_COUNT; label++)
			if (!(side->pooled->request.grouping & 1U << label))
				key.labels.values[label] = NULL;
		struct member *member =
			g_hash_table_lookup(members_by_app, g_tree_lookup(side->pooled->apps_by_key, &key));
		if (member && member_is_by_day(member) == (report == side->by_day))
			g_array_append_vals(member->iterations, (struct observation[]){ observation_of(report, app) },
					    1);
	}
}

static bool has_days(const struct side *side)
{
	for (guint i = 0; i < side->members->len; i++)
		if (member_is_by_day(side->members->pdata[i]))
			return true;
	return false;
}

static struct phrase wanted_by(const struct side_request *request)
{
	if (is_known(request->version_code))
		return phrase_printf("graphicsstats of version %" PRId64, request->version_code);
	return request->source == SOURCE_COUNT ? phrase_printf("frames")
					       : phrase_printf("%s data", source_name(request->source));
}

struct side *side_load(const struct side_request *request, GError **error)
{
	AUTO_FREE(side) side = g_new0(struct side, 1);
	side->name = g_strdup(request->name);
	side->apps = g_ptr_array_new();
	side->members = g_ptr_array_new_with_free_func(member_free);
	side->pooled = build(request, MATCHED_DIMENSIONS & ~request->varied, error);
	if (side->pooled)
		side->by_iteration = build(request, OUTAGE_GROUPING, error);
	if (!side->by_iteration)
		return NULL;
	g_autoptr(GHashTable) members_by_app = g_hash_table_new(NULL, NULL);
	add_members(side, request, members_by_app);
	if (!side->members->len) {
		fail_no_match(side->pooled->catalog, wanted_by(request).text, error);
		explain_lack_of_data(request->store, request->selection, error);
		return NULL;
	}
	add_iterations(side, side->by_iteration, members_by_app);
	bool wants_days = request->source == SOURCE_GRAPHICSSTATS || is_known(request->version_code);
	side->outages = wants_days ? g_array_new(false, false, sizeof(struct outage)) : outages_of(side->by_iteration);
	if (has_days(side)) {
		/* Days are not grouped by run: two pulls of graphicsstats hold the same days, which must count once. */
		side->by_day = build(request, MATCHED_DIMENSIONS | BY_DAY, error);
		if (!side->by_day)
			return NULL;
		add_iterations(side, side->by_day, members_by_app);
	}
	return g_steal_pointer(&side);
}

void side_free(struct side *side)
{
	g_free(side->name);
	g_free(side->left_out_runs);
	g_clear_pointer(&side->baseline_scenarios, g_hash_table_unref);
	g_ptr_array_unref(side->apps);
	g_ptr_array_unref(side->members);
	g_clear_pointer(&side->outages, g_array_unref);
	g_clear_pointer(&side->pooled, report_free);
	g_clear_pointer(&side->by_iteration, report_free);
	g_clear_pointer(&side->by_day, report_free);
	g_free(side);
}

static void add_value(GPtrArray *values, GHashTable *seen, const char *value)
{
	if (value && g_hash_table_add(seen, (char *)value))
		g_ptr_array_add(values, g_strdup(value));
}

GPtrArray *side_label_values(const struct side *side, enum label label)
{
	GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	FOR_EACH_POINTER(const struct app, app, side->by_iteration->apps)
		add_value(values, seen, app->key.labels.values[label]);
	FOR_EACH(const struct outage, outage, side->outages)
		add_value(values, seen, outage->key.labels.values[label]);
	g_ptr_array_sort(values, name_pointer_compare);
	return values;
}

char *name_some(const GPtrArray *names)
{
	enum {
		MOST_NAMES = 5
	};
	GString *text = g_string_new(NULL);
	for (guint i = 0; i < MIN(names->len, MOST_NAMES); i++)
		g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
	if (names->len > MOST_NAMES)
		g_string_append_printf(text, " and %u more", names->len - MOST_NAMES);
	return g_string_free(text, false);
}
