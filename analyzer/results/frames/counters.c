#include "analyzer/results/frames/counters.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/names.h"
#include "analyzer/results/frames/refresh.h"
#include "analyzer/rules/clock/recorded.h"
#include "analyzer/rules/jank/device_math.h"
#include "analyzer/store/summary_cache.h"

struct gain_filter {
	const struct catalog *catalog;
	const struct reconciler *next;
};

static void fetch_printed(void *context, int64_t summary_id, struct printed_profile *printed)
{
	struct printed_summary summary;
	store_fetch_summary(((struct gain_filter *)context)->catalog->store, summary_id, &summary);
	*printed = summary.printed;
}

static void take_if_selected(void *context, const struct gain *gain)
{
	const struct gain_filter *filter = context;
	if (catalog_selects_summary(filter->catalog, gain->head))
		filter->next->take(filter->next->context, gain);
}

static bool is_in_scope(const struct summary_head *head, const struct summary_scope *scope, char *const *packages)
{
	if ((scope->source != SOURCE_COUNT && head->source != scope->source) ||
	    (is_known(scope->version_code) && head->version_code != scope->version_code))
		return false;
	/* The layers of other apps are kept, because they show when timestats were first dumped. */
	return head->source == SOURCE_SF_TIMESTATS || patterns_allow(packages, head->package);
}

static void each_gain_in(const struct catalog *catalog, const struct summary_scope *scope, struct reconciler reconciler)
{
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct summary_head));
	FOR_EACH(const struct id_range, range, scope->capture_ranges)
		store_load_summary_heads(catalog->store, *range, catalog->strings, loaded);
	struct summary_head *heads = (void *)loaded->data;
	size_t count = 0;
	for (guint i = 0; i < loaded->len; i++) {
		heads[i].capture = catalog_capture(catalog, heads[i].capture_id);
		if (heads[i].capture && is_in_scope(&heads[i], scope, catalog->selection->patterns[LABEL_PACKAGE]))
			heads[count++] = heads[i];
	}
	struct gain_filter filter = { catalog, &reconciler };
	reconcile_summaries(heads, count,
			    &(struct reconciler){ reconciler.pools_runs, reconciler.wants_windows, fetch_printed,
						  take_if_selected, &filter });
}

void catalog_each_gain(const struct catalog *catalog, struct reconciler reconciler)
{
	each_gain_in(catalog, &ALL_SUMMARIES_OF(catalog), reconciler);
}

/* One app's share of one counting period. */
struct app_period {
	struct app *app;
	int64_t period;
	int64_t start; /* on the source's own clock */
	int64_t span_ns;
	struct profile profile;
};

struct counting {
	struct entries *entries;
	GHashTable *baseline_ids;
	struct app_period current;
	GArray *periods; /* of struct app_period, kept only for the device's merge */
};

static int64_t add_known(int64_t sum, int64_t value)
{
	return is_known(value) ? saturating_add(known_or(sum, 0), value) : sum;
}

static void close_period(struct counting *counting)
{
	struct app_period *current = &counting->current;
	if (!current->app)
		return;
	struct counter_basis *counters = &current->app->counters;
	counters->periods++;
	counters->longest_span_ns = MAX(counters->longest_span_ns, current->span_ns);
	if (counting->periods && current->app->key.source != SOURCE_SF_TIMESTATS)
		g_array_append_vals(counting->periods, current, 1);
}

static void add_to_period(struct counting *counting, struct app *app, const struct gain *gain)
{
	struct app_period *current = &counting->current;
	if (gain->starts_period || current->app != app || current->period != gain->head->period) {
		close_period(counting);
		current->app = app;
		current->period = gain->head->period;
		current->start = known_or(gain->head->start_unix_ms, gain->head->stats_since_ns);
		current->span_ns = UNKNOWN;
		profile_init(&current->profile);
	}
	current->span_ns = add_known(current->span_ns, gain->span_ns);
	if (counting->periods)
		profile_add(&current->profile, &gain->added.profile);
}

/* A process has one counting period at a time. Its windows do not, since several may have one name. */
static struct counted_span span_of_gain(const struct gain *gain)
{
	const struct summary_head *head = gain->head;
	int64_t end_ms = known_or(head->uptime_ms, head->end_unix_ms);
	int64_t end_ns = end_ms >= 0 && end_ms < PLAUSIBLE_LIMIT / NS_PER_MS ? end_ms * NS_PER_MS : 0;
	struct counted_span span = { .clock_span = { end_ns - gain->span_ns, end_ns,
						     .holder = (uint64_t)head->period } };
	for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
		span.labels = identity_add_text(span.labels, head->capture->labels.values[label]);
	if (is_known(head->uptime_ms) && !head->window_name)
		span.clock_span.role = identity_add_text(0, head->process ?: head->package);
	span.clock_span.signs[SAME_FILE] = (uint64_t)head->capture->id;
	span.clock_span.signs[SAME_PERIOD_OR_TRACK] = (uint64_t)head->period;
	span.clock_span.signs[SAME_FOLDER] = folder_sign(head->capture);
	return span;
}

static void note_counter_basis(struct app *app, const struct gain *gain)
{
	const struct summary_head *head = gain->head;
	struct counter_basis *counters = &app->counters;
	if (is_plausible(gain->span_ns))
		g_array_append_vals(counters->spans, (struct counted_span[]){ span_of_gain(gain) }, 1);
	int64_t added = MIN(gain->added.profile.counters[COUNTER_TOTAL], head->total_frames);
	if (added > 0) {
		struct counted_range range = { head->period, head->id, head->total_frames - added, head->total_frames };
		g_array_append_val(counters->ranges, range);
	}
	counters->dumps += gain->dumps;
	counters->doubts |= gain->doubts;
	counters->includes_startup |= gain->includes_startup;
	if (is_known(head->start_unix_ms))
		counters->start_unix_ms = MIN(known_or(counters->start_unix_ms, INT64_MAX), head->start_unix_ms);
	counters->end_unix_ms = MAX(counters->end_unix_ms, head->end_unix_ms);

	/* graphicsstats prints the same lines under the rules of Android 11 and 12. */
	struct model_range models = printed_profile_models(&gain->added);
	if (head->source == SOURCE_GFXINFO && model_rule(models.oldest) == model_rule(models.newest)) {
		app->jank_rules |= 1U << model_rule(models.oldest);
		counters->shows_jank_rule = true;
	}
	counters->looks_doubled |= head->source == SOURCE_GFXINFO && summary_looks_doubled(&gain->added);
}

/* StatusBar and its like are not added to each other, nor to an app that --package named. */
static bool is_layer_of_no_app(const struct summary_head *head)
{
	if (head->source != SOURCE_SF_TIMESTATS)
		return false;
	g_autofree char *named = package_of_window(head->window_name);
	return !head->package || !head->window_name || (!named && !g_str_has_prefix(head->window_name, head->package));
}

static void add_to_parts(struct app *app, const struct gain *gain)
{
	const struct summary_head *head = gain->head;
	int64_t day_unix_ms = head->source == SOURCE_GRAPHICSSTATS ? day_of(head->start_unix_ms) : UNKNOWN;
	subtotal_add_gain(app_subtotal_for(app, head->capture, day_unix_ms), gain);
	if (head->source == SOURCE_SF_TIMESTATS)
		subtotal_add_gain(app_layer_for(app, head->window_name), gain);
}

static void add_gain(void *context, const struct gain *gain)
{
	struct counting *counting = context;
	const struct summary_head *head = gain->head;
	unsigned grouping = counting->entries->grouping;
	struct subject subject = { .package = head->package, .window_name = head->window_name };
	struct app_key key = entry_key_for(counting->entries, head->capture, &subject, head->source);
	key.window_name = is_layer_of_no_app(head) ? head->window_name : key.window_name;
	key.version_code = grouping & BY_VERSION ? head->version_code : UNKNOWN;
	key.day_unix_ms = grouping & BY_DAY ? day_of(head->start_unix_ms) : UNKNOWN;
	struct app *app = entry_for(counting->entries, &key, head->capture);

	app->basis = BASIS_DEVICE;
	figures_add_gain(&app->headline, gain);
	if (!counting->entries->skips_subtotals)
		add_to_parts(app, gain);
	if (head->source == SOURCE_SF_TIMESTATS)
		refresh_add_layer(&app->refresh, counting->entries->catalog, head,
				  gain->added.profile.counters[COUNTER_TOTAL]);
	add_to_period(counting, app, gain);
	note_counter_basis(app, gain);
	if (gain->is_baseline)
		g_hash_table_add(counting->baseline_ids, g_memdup2(&head->id, sizeof head->id));
}

static int by_app_and_start(const void *a_period, const void *b_period)
{
	const struct app_period *a = a_period;
	const struct app_period *b = b_period;
	return app_key_compare(&a->app->key, &b->app->key) ?: compare_i64(a->start, b->start);
}

/* The oldest period is the destination, as when an app restarts into the buffer that it had. */
static void merge_like_device(GArray *periods)
{
	g_array_sort(periods, by_app_and_start);
	for (guint i = 0; i < periods->len; i++) {
		const struct app_period *period = &g_array_index(periods, struct app_period, i);
		struct figures *headline = &period->app->headline;
		if (i == 0 || period[-1].app != period->app)
			headline->profile = period->profile;
		else
			device_merge(&headline->profile, &period->profile);
		headline->histogram_frames = known_or(figures_frames(headline), 0);
	}
}

GHashTable *add_counters(struct entries *entries, const struct summary_scope *scope, bool merges_like_device)
{
	g_autoptr(GArray) periods = merges_like_device ? g_array_new(false, false, sizeof(struct app_period)) : NULL;
	struct counting counting = {
		.entries = entries,
		.baseline_ids = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
		.periods = periods,
	};
	each_gain_in(entries->catalog, scope,
		     (struct reconciler){
			     .pools_runs = !(entries->grouping & BY_RUN),
			     .wants_windows = are_entries_of_windows(entries->grouping, entries->catalog->selection),
			     .take = add_gain,
			     .context = &counting });
	close_period(&counting);
	if (periods)
		merge_like_device(periods);
	return counting.baseline_ids;
}
