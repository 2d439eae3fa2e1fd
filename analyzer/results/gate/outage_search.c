#include "analyzer/results/gate/outage_search.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/capture_names.h"
#include "analyzer/results/gate/observation.h"
#include "analyzer/store/troubled_files.h"

enum {
	ITERATIONS_NAMED = 12,
	LONGEST_ERROR_BYTES = 1024, /* of what adb prints in place of a dump; a folder of logs has longer files */
};

/* One run, device and scenario. */
struct scenario {
	const struct report *report;
	const struct capture_names *names;
	const struct attempt *attempts;
	size_t attempt_count;
	GPtrArray *apps; /* its entries, by subject and then iteration */
	GArray *outages;
	bool names_run;
};

/* The iterations that were lost in one way. */
struct loss {
	struct attempt first;
	GPtrArray *iterations; /* their names */
};

struct losses {
	struct loss by_result[ATTEMPT_RESULT_COUNT];
	guint count;
};

static void losses_clear(struct losses *losses)
{
	for (int result = 0; result < ATTEMPT_RESULT_COUNT; result++)
		g_clear_pointer(&losses->by_result[result].iterations, g_ptr_array_unref);
}

static const char *iteration_of(const struct labels *labels)
{
	return labels->values[LABEL_ITERATION] ?: "";
}

static void add_loss(struct losses *losses, const struct attempt *attempt)
{
	struct loss *loss = &losses->by_result[attempt->result];
	if (!loss->iterations)
		*loss = (struct loss){ *attempt, g_ptr_array_new() };
	const char *iteration = attempt->labels.values[LABEL_ITERATION];
	GPtrArray *names = loss->iterations;
	if (iteration && !(names->len && strcmp(names->pdata[names->len - 1], iteration) == 0))
		g_ptr_array_add(names, (char *)iteration);
	losses->count++;
}

static void append_loss(GString *text, const struct loss *loss)
{
	static const char *const words[ATTEMPT_RESULT_COUNT] = {
		[ATTEMPT_NO_FRAMES] = "it drew no frames",
		[ATTEMPT_EMPTY] = "the capture is empty",
		[ATTEMPT_UNRECOGNISED] = "the file holds no capture",
		[ATTEMPT_DATA] = "the capture has nothing of this app",
	};
	const GPtrArray *names = loss->iterations;
	g_string_append(text, !names->len ? " In " : names->len > 1 ? " In iterations " : " In iteration ");
	for (guint i = 0; i < MIN(names->len, ITERATIONS_NAMED); i++)
		g_string_append_printf(text, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
	if (names->len > ITERATIONS_NAMED)
		g_string_append_printf(text, " and %u more", names->len - ITERATIONS_NAMED);
	g_string_append_printf(text, "%s%s%s%s: %s.",
			       !names->len      ? ""
			       : names->len > 1 ? " (first at "
						: " (",
			       loss->first.path,
			       is_known(loss->first.line) ? phrase_printf(":%" PRId64, loss->first.line).text : "",
			       names->len ? ")" : "", loss->first.warning ?: words[loss->first.result]);
}

enum outage_kind {
	OUTAGE_ITERATIONS,
	OUTAGE_SCENARIO,
	OUTAGE_DOUBT,
};

static void add_outage(const struct scenario *scenario, struct app_key key, enum outage_kind kind, const char *lead,
		       const struct losses *losses)
{
	static const char *const keys[] = { "empty-iterations", "empty-scenario", "failed-dumps" };
	if (!losses->count)
		return;
	key.labels.values[LABEL_ITERATION] = NULL;
	g_autofree char *name = key_name(&key);
	GString *text = g_string_new(*name ? name : "A test");
	if (scenario->names_run)
		g_string_append_printf(text, " of run %s", key.labels.values[LABEL_RUN]);
	g_string_append_printf(text, " %s.", lead);
	for (int result = 0; result < ATTEMPT_RESULT_COUNT; result++)
		if (losses->by_result[result].iterations)
			append_loss(text, &losses->by_result[result]);
	if (kind != OUTAGE_DOUBT)
		g_string_append(text, " Find out why and run it again, or leave it out with --exclude, --scenario, "
				      "--iteration or --package.");
	struct outage outage = { key, kind != OUTAGE_DOUBT, { keys[kind], g_string_free(text, false) }, losses->count };
	g_array_append_val(scenario->outages, outage);
}

/* An attempt that names no app may be about any app. */
static bool may_be_about(const struct attempt *attempt, const struct app_key *key)
{
	const char *refused = attempt->labels.values[LABEL_PACKAGE];
	const char *package = key->labels.values[LABEL_PACKAGE];
	return !refused || (package ? strcmp(refused, package) == 0 : !key->window_name);
}

/* The index after the last attempt with the labels of that at `first`. */
static size_t end_of_place(const struct attempt *attempts, size_t count, size_t first, enum label last)
{
	size_t end = first;
	while (end < count && places_compare(&attempts[first].labels, &attempts[end].labels, last) == 0)
		end++;
	return end;
}

/* One app and source in one scenario. */
struct watched_app {
	const struct scenario *scenario;
	const struct app_key *key;
	GHashTable *entries; /* by iteration */
	int64_t frames;
};

/* A start-up test draws few frames or none, so its measurements show that it ran. */
static bool is_measured(const struct watched_app *watched, const struct app *entry)
{
	return entry && (app_frames(entry) || (entry->measurements->len && watched->frames < DEFAULT_MIN_FRAMES));
}

static bool is_drawn_by_other_source(const struct watched_app *watched, const struct labels *place)
{
	struct app_key key = *watched->key;
	key.labels.values[LABEL_ITERATION] = place->values[LABEL_ITERATION];
	for (key.source = 0; key.source < SOURCE_COUNT; key.source++) {
		const struct app *other = g_tree_lookup(watched->scenario->report->apps_by_key, &key);
		if (other && app_frames(other))
			return true;
	}
	return false;
}

/* Under --since-first-dump, the first iteration may be only the dump that the others count from. */
static bool is_starting_point(const struct app *entry, size_t first_attempt)
{
	return first_attempt == 0 && entry->capture->since_first_dump && entry->counters.dumps == 1;
}

static void note_lost_iteration(const struct watched_app *watched, const struct app *entry, size_t first, size_t end,
				struct losses *losses)
{
	const struct scenario *scenario = watched->scenario;
	struct attempt clearest = { .result = ATTEMPT_RESULT_COUNT };
	if (entry && is_starting_point(entry, first))
		return;
	if (entry) {
		struct attempt still = { entry->key.labels, ATTEMPT_NO_FRAMES, .path = entry->capture->path,
					 .line = UNKNOWN };
		/* An app with no frames at all is reported by each gate in its own words. */
		if (watched->frames && is_named_like_capture(scenario->names, &still))
			clearest = still;
	}
	for (const struct attempt *attempt = scenario->attempts + first; attempt < scenario->attempts + end;
	     attempt++) {
		if (attempt->result >= clearest.result || !may_be_about(attempt, watched->key) ||
		    (entry && !attempt_was_refused(attempt)) ||
		    (attempt->result == ATTEMPT_DATA && is_drawn_by_other_source(watched, &attempt->labels)))
			continue;
		if (is_named_like_capture(scenario->names, attempt))
			clearest = *attempt;
	}
	if (clearest.result != ATTEMPT_RESULT_COUNT)
		add_loss(losses, &clearest);
}

/* Polls from before the app started are no fault. A refusal after its first dump may be a crash. */
static void note_failed_dump(const struct watched_app *watched, size_t first, size_t end, struct losses *doubts)
{
	const struct scenario *scenario = watched->scenario;
	struct store *store = scenario->report->catalog->store;
	int64_t started_file_id = UNKNOWN; /* the first with a dump */
	int64_t started_line = UNKNOWN;
	for (size_t i = first, asked = first; i < end; i++) {
		const struct attempt *attempt = &scenario->attempts[i];
		if (!attempt_was_refused(attempt) || !may_be_about(attempt, watched->key))
			continue;
		for (; asked < i && !is_known(started_line); asked++) {
			started_file_id = scenario->attempts[asked].file_id;
			started_line = store_first_summary_line(store, started_file_id);
		}
		bool has_started =
			is_known(started_line) && (started_file_id != attempt->file_id || started_line < attempt->line);
		if (has_started || attempt->result == ATTEMPT_NO_ANSWER) {
			add_loss(doubts, attempt);
			return;
		}
	}
}

static void watch_app(const struct watched_app *watched)
{
	const struct scenario *scenario = watched->scenario;
	AUTO_CLEAR(losses) losses = { 0 };
	AUTO_CLEAR(losses) doubts = { 0 };
	guint measured = 0;
	for (size_t first = 0, end; first < scenario->attempt_count; first = end) {
		end = end_of_place(scenario->attempts, scenario->attempt_count, first, LABEL_ITERATION);
		const struct app *entry =
			g_hash_table_lookup(watched->entries, iteration_of(&scenario->attempts[first].labels));
		measured += is_measured(watched, entry);
		if (is_measured(watched, entry))
			note_failed_dump(watched, first, end, &doubts);
		else
			note_lost_iteration(watched, entry, first, end, &losses);
	}
	struct phrase lead = phrase_printf("was not measured in %u of %s", losses.count,
					   phrase_plural(losses.count + measured, "iteration").text);
	add_outage(scenario, *watched->key, OUTAGE_ITERATIONS, lead.text, &losses);
	add_outage(scenario, *watched->key, OUTAGE_DOUBT,
		   "could not be dumped throughout, so its last frames may be missing", &doubts);
}

static int by_subject(const void *a_pointer, const void *b_pointer)
{
	struct app_key a = (*(const struct app *const *)a_pointer)->key;
	struct app_key b = (*(const struct app *const *)b_pointer)->key;
	a.labels.values[LABEL_ITERATION] = b.labels.values[LABEL_ITERATION] = NULL;
	return app_key_compare(&a, &b);
}

static void watch_apps(const struct scenario *scenario)
{
	void **apps = scenario->apps->pdata;
	for (guint first = 0, end = 0; first < scenario->apps->len; first = end) {
		g_autoptr(GHashTable) entries = g_hash_table_new(g_str_hash, g_str_equal);
		struct watched_app watched = { scenario, &((const struct app *)apps[first])->key, entries };
		for (; end < scenario->apps->len && by_subject(&apps[first], &apps[end]) == 0; end++) {
			struct app *app = apps[end];
			g_hash_table_insert(entries, (char *)iteration_of(&app->key.labels), app);
			watched.frames += app_frames(app);
		}
		watch_app(&watched);
	}
}

static bool lacks_entry(const struct scenario *scenario, const struct attempt *attempt)
{
	if (attempt->result == ATTEMPT_UNFINISHED)
		return true;
	for (guint i = 0; i < scenario->apps->len; i++)
		if (may_be_about(attempt, &((const struct app *)scenario->apps->pdata[i])->key))
			return false;
	return attempt->result != ATTEMPT_DATA &&
	       (attempt->result != ATTEMPT_UNRECOGNISED || attempt->size_bytes <= LONGEST_ERROR_BYTES);
}

/* A file without labels that lies beside labelled captures is no scenario. */
static bool is_stray(const struct scenario *scenario, const struct attempt *attempt)
{
	const char *const *labels = attempt->labels.values;
	if (labels[LABEL_DEVICE] || labels[LABEL_SCENARIO] || labels[LABEL_ITERATION])
		return !is_named_like_capture(scenario->names, attempt);
	for (guint i = 0; attempt->result != ATTEMPT_UNFINISHED && i < scenario->report->apps->len; i++) {
		const struct app_key *key = &((const struct app *)scenario->report->apps->pdata[i])->key;
		if (places_compare(&key->labels, &attempt->labels, LABEL_RUN) == 0 && may_be_about(attempt, key))
			return true;
	}
	return !attempt->warning && !is_named_like_capture(scenario->names, attempt);
}

static void free_losses(void *losses)
{
	losses_clear(losses);
	g_free(losses);
}

static gboolean add_absent_app(void *package, void *losses, void *context)
{
	const struct scenario *scenario = context;
	struct app_key key = { scenario->attempts->labels, NULL, SOURCE_COUNT, UNKNOWN, UNKNOWN };
	key.labels.values[LABEL_PACKAGE] = package;
	add_outage(scenario, key, OUTAGE_SCENARIO, "was not measured", losses);
	return false;
}

static int by_name(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return name_compare(a, b);
}

static void find_absent_apps(struct scenario *scenario)
{
	g_autoptr(GTree) by_package = g_tree_new_full(by_name, NULL, NULL, free_losses);
	for (size_t i = 0; i < scenario->attempt_count; i++) {
		const struct attempt *attempt = &scenario->attempts[i];
		if (!lacks_entry(scenario, attempt) || is_stray(scenario, attempt))
			continue;
		char *package = (char *)attempt->labels.values[LABEL_PACKAGE];
		if (!g_tree_lookup(by_package, package))
			g_tree_insert(by_package, package, g_new0(struct losses, 1));
		add_loss(g_tree_lookup(by_package, package), attempt);
	}
	g_tree_foreach(by_package, add_absent_app, scenario);
}

static void outage_clear(void *outage)
{
	g_free(((struct outage *)outage)->remark.text);
}

static int by_place(const void *a, const void *b)
{
	return places_compare(&(*(const struct app *const *)a)->key.labels,
			      &(*(const struct app *const *)b)->key.labels, LABEL_SCENARIO)
		       ?: by_subject(a, b);
}

GArray *outages_named_like(const struct report *by_iteration, const struct report *model, bool names_run)
{
	GArray *outages = array_new_with_clear(sizeof(struct outage), outage_clear);
	const struct selection *selection = by_iteration->request.selection;
	if (selection->versions || selection->days)
		return outages;
	/* Graphicsstats sums up whole days, and so does not show that the app ran in a test. */
	g_autoptr(GPtrArray) apps = g_ptr_array_new();
	for (guint i = 0; i < by_iteration->apps->len; i++)
		if (((const struct app *)by_iteration->apps->pdata[i])->key.source != SOURCE_GRAPHICSSTATS)
			g_ptr_array_add(apps, by_iteration->apps->pdata[i]);
	g_ptr_array_sort(apps, by_place);
	AUTO_CLEAR(capture_names) names = capture_names_of(model->apps);
	g_autoptr(GArray) all = attempts_of(by_iteration->catalog);
	const struct attempt *attempts = (void *)all->data;
	for (size_t first = 0, end, next_app = 0; first < all->len; first = end) {
		end = end_of_place(attempts, all->len, first, LABEL_SCENARIO);
		g_autoptr(GPtrArray) own = g_ptr_array_new();
		while (next_app < apps->len && places_compare(&((const struct app *)apps->pdata[next_app])->key.labels,
							      &attempts[first].labels, LABEL_SCENARIO) <= 0)
			g_ptr_array_add(own, apps->pdata[next_app++]);
		struct scenario scenario = { by_iteration, &names,  attempts + first, end - first,
					     own,          outages, names_run };
		watch_apps(&scenario);
		find_absent_apps(&scenario);
	}
	return outages;
}

GArray *outages_of(const struct report *by_iteration)
{
	return outages_named_like(by_iteration, by_iteration, by_iteration->catalog->runs->len > 1);
}
