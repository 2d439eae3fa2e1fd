#include "analyzer/results/gate/side.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/gate/outage_search.h"
#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/gate/subjects.h"
#include "analyzer/results/report/best_source.h"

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

static void member_free(void *pointer)
{
	struct member *member = pointer;
	g_free(member->whole);
	g_clear_pointer(&member->iterations, g_array_unref);
	g_free(member);
}

static void set_whole(struct member *member, const struct report *report, const struct app *app)
{
	member->whole = g_new(struct observation, 1);
	*member->whole = observation_of(report, app);
}

/* Returns the member that an entry of this or a finer grouping is part of, or NULL. */
static struct member *member_of(const struct side *side, const struct app *app)
{
	struct app_key key = app->key;
	key.day_unix_ms = UNKNOWN;
	for (unsigned label = 0; label < LABEL_COUNT; label++)
		if (!(side->pooled->request.grouping & 1U << label))
			key.labels.values[label] = NULL;
	return g_tree_lookup(side->members_by_key, &key);
}

static void add_iteration(struct member *member, const struct report *report, const struct app *app)
{
	struct observation iteration = observation_of(report, app);
	g_array_append_val(member->iterations, iteration);
}

static GHashTable *group_captures_by_device(const struct report *pooled)
{
	const struct catalog *catalog = pooled->catalog;
	GHashTable *by_device = g_hash_table_new_full(NULL, NULL, NULL, array_release);
	FOR_EACH(const struct capture, capture, catalog->captures) {
		const char *device = capture->labels.values[LABEL_DEVICE];
		if (!patterns_allow(catalog->selection->patterns[LABEL_DEVICE], device))
			continue;
		void *key = pooled->request.grouping & BY_DEVICE ? (void *)device : NULL;
		if (!g_hash_table_contains(by_device, key))
			g_hash_table_insert(by_device, key, g_array_new(false, false, sizeof(struct id_range)));
		id_ranges_add(g_hash_table_lookup(by_device, key), capture->id);
	}
	return by_device;
}

static struct report *read_graphicsstats(const struct side *side, const char *device, unsigned finer_grouping)
{
	return graphicsstats_report_new(side->pooled, side->pooled->request.grouping | finer_grouping,
					g_hash_table_lookup(side->captures_by_device, device), side->version_code);
}

static void close_device(struct open_device *open)
{
	FOR_EACH_POINTER(struct member, member, open->members) {
		g_clear_pointer(&member->iterations, g_array_unref);
		if (open->wholes)
			g_clear_pointer(&member->whole, g_free);
	}
	g_ptr_array_set_size(open->members, 0);
	g_clear_pointer(&open->wholes, graphicsstats_report_free);
	g_clear_pointer(&open->days, graphicsstats_report_free);
}

static void open_device(struct side *side, const char *device)
{
	struct open_device *open = &side->open;
	close_device(open);
	/* Days are not grouped by run: two pulls of graphicsstats hold the same days, which must count once. */
	open->days = read_graphicsstats(side, device, MATCHED_DIMENSIONS | BY_DAY);
	open->wholes = side->pooled->request.skips_entries ? read_graphicsstats(side, device, 0) : NULL;
	FOR_EACH_POINTER(const struct app, day, open->days->apps) {
		struct member *member = member_of(side, day);
		if (!member)
			continue;
		if (!member->iterations) {
			member->iterations = g_array_new(false, false, sizeof(struct observation));
			g_ptr_array_add(open->members, member);
		}
		add_iteration(member, open->days, day);
	}
	for (guint i = 0; open->wholes && i < open->members->len; i++) {
		struct member *member = open->members->pdata[i];
		set_whole(member, open->wholes, g_tree_lookup(open->wholes->apps_by_key, &member->key));
	}
}

GArray *member_iterations(struct member *member)
{
	if (!member->iterations)
		open_device(member->side, member->key.labels.values[LABEL_DEVICE]);
	return member->iterations;
}

struct observation *member_whole(struct member *member)
{
	if (!member->whole)
		open_device(member->side, member->key.labels.values[LABEL_DEVICE]);
	return member->whole;
}

/* `apps` has at least the other entries of its device. */
static struct member *add_member(struct side *side, const struct app *app, const GPtrArray *apps)
{
	struct member *member = g_new(struct member, 1);
	*member = (struct member){
		.key = app->key,
		.device_model = app->device_model,
		.frames = app_frames(app),
		.is_empty = app_is_empty(app),
		.is_bystander = app_is_bystander(app, apps),
		.side = side,
	};
	g_ptr_array_add(side->members, member);
	g_tree_insert(side->members_by_key, &member->key, member);
	return member;
}

static int by_key(const void *a, const void *b)
{
	return app_key_compare(a, b);
}

static int by_member_key(const void *a, const void *b)
{
	return by_key(&(*(struct member *const *)a)->key, &(*(struct member *const *)b)->key);
}

static void list_graphicsstats(struct side *side)
{
	GHashTableIter devices;
	g_hash_table_iter_init(&devices, side->captures_by_device);
	for (void *device; g_hash_table_iter_next(&devices, &device, NULL);) {
		struct report *wholes = read_graphicsstats(side, device, 0);
		FOR_EACH_POINTER(const struct app, app, wholes->apps)
			add_member(side, app, wholes->apps);
		graphicsstats_report_free(wholes);
	}
	g_ptr_array_sort(side->members, by_member_key);
}

static bool covers(const struct app *days, const struct app *test, enum label label)
{
	const char *value = days->key.labels.values[label];
	return !value || g_strcmp0(value, test->key.labels.values[label]) == 0;
}

/* Graphicsstats sums up whole days of every app, so beside a test's iterations it is no part of that test. */
static bool lies_beside(const struct app *app, const GPtrArray *test_iterations)
{
	for (guint i = 0; app->key.source == SOURCE_GRAPHICSSTATS && i < test_iterations->len; i++)
		if (covers(app, test_iterations->pdata[i], LABEL_DEVICE) &&
		    covers(app, test_iterations->pdata[i], LABEL_SCENARIO))
			return true;
	return false;
}

static void choose_apps(struct side *side, enum source source)
{
	g_autoptr(GPtrArray) test_iterations = g_ptr_array_new();
	FOR_EACH_POINTER(struct app, app, side->by_iteration->apps)
		if (app->key.source != SOURCE_GRAPHICSSTATS && app->key.labels.values[LABEL_ITERATION])
			g_ptr_array_add(test_iterations, app);
	FOR_EACH_POINTER(struct app, app, side->pooled->apps) {
		if (source == SOURCE_COUNT ? app_only_explains(app, side->pooled->apps) : app->key.source != source)
			continue;
		if (lies_beside(app, test_iterations))
			side->has_left_out_days = true;
		else
			g_ptr_array_add(side->apps, app);
	}
}

static void list_entries(struct side *side, enum source source)
{
	choose_apps(side, source);
	FOR_EACH_POINTER(const struct app, app, side->apps) {
		struct member *member = add_member(side, app, side->apps);
		set_whole(member, side->pooled, app);
		if (!member_is_by_day(member))
			member->iterations = g_array_new(false, false, sizeof(struct observation));
	}
	FOR_EACH_POINTER(const struct app, app, side->by_iteration->apps) {
		struct member *member = member_of(side, app);
		if (member && !member_is_by_day(member))
			add_iteration(member, side->by_iteration, app);
	}
}

GPtrArray *side_keys(const struct side *side)
{
	GPtrArray *keys = g_ptr_array_new();
	FOR_EACH_POINTER(struct member, member, side->members)
		g_ptr_array_add(keys, &member->key);
	return keys;
}

bool side_prefers_member(const struct side *side, guint index, int64_t min_frames)
{
	const struct member *member = side->members->pdata[index];
	return !side->apps->len || member->key.source == best_source(side->apps, index, min_frames);
}

static struct report *report_by_iteration(const struct report *pooled, GError **error)
{
	struct report_request request = pooled->request;
	request.grouping = OUTAGE_GROUPING;
	request.skips_entries = false;
	return report_of_catalog(pooled->catalog, &request, error);
}

/* Only graphicsstats has versions. */
static bool add_members(struct side *side, const struct side_request *request, GError **error)
{
	bool has_version = is_known(request->version_code);
	bool wants_days = has_version || request->source == SOURCE_GRAPHICSSTATS;
	struct report_request pooled = {
		.selection = request->selection,
		.grouping = (MATCHED_DIMENSIONS & ~request->varied) | (has_version ? BY_VERSION : 0),
		.run = request->run,
		.skips_cpu = wants_days,
		.skips_entries = wants_days,
		.skips_explanations = true,
	};
	side->pooled = report_build(request->store, &pooled, error);
	if (!side->pooled)
		return false;
	side->captures_by_device = group_captures_by_device(side->pooled);
	if (wants_days) {
		if (request->source == SOURCE_COUNT || request->source == SOURCE_GRAPHICSSTATS)
			list_graphicsstats(side);
		side->outages = g_array_new(false, false, sizeof(struct outage));
		return store_check(request->store, error);
	}
	side->by_iteration = report_by_iteration(side->pooled, error);
	if (!side->by_iteration)
		return false;
	list_entries(side, request->source);
	side->outages = outages_of(side->by_iteration);
	return true;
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
	AUTO_FREE(side) side = g_new(struct side, 1);
	*side = (struct side){
		.name = g_strdup(request->name),
		.version_code = request->version_code,
		.apps = g_ptr_array_new(),
		.members = g_ptr_array_new_with_free_func(member_free),
		.members_by_key = g_tree_new(by_key),
		.open.members = g_ptr_array_new(),
	};
	if (!add_members(side, request, error))
		return NULL;
	if (side->members->len)
		return g_steal_pointer(&side);
	fail_no_match(side->pooled->catalog, wanted_by(request).text, error);
	explain_lack_of_data(request->store, request->selection, error);
	return NULL;
}

void side_free(struct side *side)
{
	close_device(&side->open);
	g_ptr_array_unref(side->open.members);
	g_clear_pointer(&side->captures_by_device, g_hash_table_unref);
	g_free(side->name);
	g_free(side->left_out_runs);
	g_clear_pointer(&side->baseline_scenarios, g_hash_table_unref);
	g_ptr_array_unref(side->apps);
	g_tree_unref(side->members_by_key);
	g_ptr_array_unref(side->members);
	g_clear_pointer(&side->outages, g_array_unref);
	g_clear_pointer(&side->by_iteration, report_free);
	g_clear_pointer(&side->pooled, report_free);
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
	AUTO_FREE(report) own = side->by_iteration ? NULL : report_by_iteration(side->pooled, NULL);
	const struct report *by_iteration = side->by_iteration ?: own;
	for (guint i = 0; by_iteration && i < by_iteration->apps->len; i++)
		add_value(values, seen, ((const struct app *)by_iteration->apps->pdata[i])->key.labels.values[label]);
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
