#include "analyzer/results/catalog/boots.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/search.h"
#include "analyzer/results/catalog/anchors.h"
#include "analyzer/rules/clock/boots.h"

/* A capture is a run of one file's anchors, or of a track's dumps in one file. This says which. */
struct span_source {
	const struct capture *capture;
	int64_t first_boot_ns; /* its span on the boot clock, as far as its file says how long the phone had slept */
	int64_t last_boot_ns;
	int64_t pid;
	guint first_anchor;
	guint anchor_count;
	bool has_dumped_frames; /* frames that are not a trace's, and so have no CPU samples of their own */
};

/* The captures with one set of labels. */
struct label_set {
	GArray *clock_spans;
	GArray *sources; /* one for each capture */
	GArray *proofs;
	guint boots;
};

struct catalog_boots {
	GArray *anchors;  /* of struct placed_anchor */
	GHashTable *sets; /* of struct label_set, by labels */
};

/* The catalog keeps equal names at one address. */
static guint hash_labels(const void *labels)
{
	guint hash = 0;
	for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
		hash = hash * 31 + g_direct_hash(((const struct labels *)labels)->values[label]);
	return hash;
}

static gboolean labels_equal(const void *a, const void *b)
{
	return memcmp(a, b, sizeof(struct labels)) == 0;
}

static void label_set_free(void *pointer)
{
	struct label_set *set = pointer;
	g_array_unref(set->clock_spans);
	g_array_unref(set->sources);
	g_array_unref(set->proofs);
	g_free(set);
}

static struct label_set *set_of(struct catalog_boots *boots, const struct capture *capture)
{
	struct label_set *set = g_hash_table_lookup(boots->sets, &capture->labels);
	if (set)
		return set;
	set = g_new(struct label_set, 1);
	*set = (struct label_set){ g_array_new(false, false, sizeof(struct clock_span)),
				   g_array_new(false, false, sizeof(struct span_source)),
				   g_array_new(false, false, sizeof(struct boot_proof)) };
	g_hash_table_insert(boots->sets, (void *)&capture->labels, set);
	return set;
}

static guint add_span(struct label_set *set, struct clock_span clock_span, const struct span_source *source)
{
	clock_span.signs[SAME_FILE] = (uint64_t)source->capture->id;
	clock_span.signs[SAME_FOLDER] = folder_sign(source->capture);
	g_array_append_val(set->clock_spans, clock_span);
	g_array_append_vals(set->sources, source, 1);
	return set->clock_spans->len - 1;
}

/* Says that the two captures are of one boot. The token of a capture is its own index. */
static void tie_captures(struct label_set *set, guint a, guint b)
{
	g_array_append_vals(set->proofs, (struct boot_proof[]){ { a, a }, { a, b } }, 2);
}

static bool follows_in_file(const struct placed_anchor *before, const struct placed_anchor *next)
{
	return before->capture_id == next->capture_id && anchor_can_follow(&before->anchor, &next->anchor);
}

/* Returns the capture of each anchor. */
static guint *add_anchor_runs(struct catalog_boots *boots, const struct catalog *catalog)
{
	const struct placed_anchor *anchors = (void *)boots->anchors->data;
	guint *clock_spans = g_new0(guint, boots->anchors->len);
	for (guint start = 0, end = 0; start < boots->anchors->len; start = end) {
		for (end = start + 1; end < boots->anchors->len && follows_in_file(&anchors[end - 1], &anchors[end]);)
			end++;
		const struct anchor *first = &anchors[start].anchor;
		const struct anchor *last = &anchors[end - 1].anchor;
		struct clock_span clock_span = { first->time_ns[MONOTONIC_CLOCK], last->time_ns[MONOTONIC_CLOCK],
						 .knows_sleep = true, anchor_slept_ns(first), anchor_slept_ns(last) };
		struct span_source source = { catalog_capture(catalog, anchors[start].capture_id),
					      first->time_ns[BOOT_CLOCK],
					      last->time_ns[BOOT_CLOCK],
					      UNKNOWN,
					      start,
					      end - start };
		guint index = add_span(set_of(boots, source.capture), clock_span, &source);
		for (guint i = start; i < end; i++)
			clock_spans[i] = index;
	}
	return clock_spans;
}

/* The last anchor of its file that is not below it. NULL if there is none. */
static const struct placed_anchor *anchor_above(const GArray *list, const struct dump_info *dump)
{
	const struct placed_anchor *anchors = (void *)list->data;
	guint low = 0;
	for (guint high = list->len; low < high;) {
		guint middle = low + (high - low) / 2;
		if ((compare_i64(anchors[middle].capture_id, dump->capture_id)
			     ?: compare_i64(anchors[middle].line, known_or(dump->line, 0))) <= 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low && anchors[low - 1].capture_id == dump->capture_id ? &anchors[low - 1] : NULL;
}

/*
 * A window's name has one track at a time, unless one dump shows two, and a process's name has one pid. A trace holds
 * every frame of a process, so two traces that show it at one time must share frames. Returns the window's capture.
 */
static guint add_dump(struct label_set *set, const struct track *track, const struct dump_info *dump,
		      const struct capture *capture, int64_t slept_ns)
{
	const struct subject *subject = &track->subject;
	bool is_trace = track->kind->source == SOURCE_PERFETTO; /* whose keys are mostly on the boot clock */
	struct clock_span clock_span = { dump->keys.first.order, dump->keys.last.order };
	struct span_source source = { capture, clock_span.first_ns + (is_trace ? 0 : slept_ns),
				      clock_span.last_ns + (is_trace ? 0 : slept_ns), subject->pid };
	source.has_dumped_frames = !is_trace;
	uint64_t process =
		identity_add_text(identity_add_text(track->kind->source, subject->package), subject->process);
	clock_span.role = identity_add_number(identity_add_text(process, subject->window_name), subject->pid);
	clock_span.holder = clock_span.signs[SAME_PERIOD_OR_TRACK] = (uint64_t)track->id;
	clock_span.signs[SAME_PROCESS] = is_known(subject->pid) ? (uint64_t)subject->pid : 0;
	guint index = add_span(set, clock_span, &source);
	if (is_known(dump->process_summary_id)) /* the windows of one dump, under a token that is no index */
		g_array_append_vals(set->proofs, &(struct boot_proof){ ~(uint64_t)dump->process_summary_id, index }, 1);
	if (is_known(subject->pid) && (subject->package || subject->process)) {
		clock_span.role = process;
		clock_span.holder = (uint64_t)(is_trace ? capture->id : subject->pid);
		tie_captures(set, index, add_span(set, clock_span, &source));
	}
	return index;
}

/* Leaves in the `boot` of each dump the index of its capture. */
static void add_track(struct catalog_boots *boots, const struct catalog *catalog, const struct catalog_track *entry,
		      const guint *anchor_captures)
{
	const struct label_set *last_set = NULL;
	for (size_t i = 0; i < entry->dump_count; i++) {
		struct dump_info *dump = (struct dump_info *)&entry->dumps[i];
		const struct capture *capture = catalog_capture(catalog, dump->capture_id);
		if (!capture)
			continue;
		struct label_set *set = set_of(boots, capture);
		const struct placed_anchor *anchor = anchor_above(boots->anchors, dump);
		dump->boot = add_dump(set, &entry->track, dump, capture, anchor ? anchor_slept_ns(&anchor->anchor) : 0);
		if (anchor)
			tie_captures(
				set, dump->boot,
				anchor_captures[anchor - (const struct placed_anchor *)(void *)boots->anchors->data]);
		if (set == last_set && dump->keys.first.order <= dump[-1].keys.last.order)
			tie_captures(set, dump->boot, dump[-1].boot);
		last_set = set;
	}
}

static void set_boots_of_dumps(struct catalog_boots *boots, const struct catalog *catalog,
			       const struct catalog_track *entry)
{
	for (size_t i = 0; i < entry->dump_count; i++) {
		struct dump_info *dump = (struct dump_info *)&entry->dumps[i];
		const struct capture *capture = catalog_capture(catalog, dump->capture_id);
		if (capture)
			dump->boot =
				g_array_index(set_of(boots, capture)->clock_spans, struct clock_span, dump->boot).boot;
	}
}

static void sort_set(G_GNUC_UNUSED void *labels, void *pointer, G_GNUC_UNUSED void *context)
{
	struct label_set *set = pointer;
	set->boots = sort_into_boots(set->clock_spans, set->proofs);
}

struct catalog_boots *catalog_boots_find(struct catalog *catalog)
{
	struct catalog_boots *boots = g_new(struct catalog_boots, 1);
	*boots = (struct catalog_boots){ catalog_load_anchors(catalog),
					 g_hash_table_new_full(hash_labels, labels_equal, NULL, label_set_free) };
	g_autofree guint *anchor_captures = add_anchor_runs(boots, catalog);
	const struct catalog_track *tracks = (void *)catalog->tracks->data;
	for (guint i = 0; i < catalog->tracks->len; i++)
		if (track_has_times(&tracks[i].track))
			add_track(boots, catalog, &tracks[i], anchor_captures);
	g_hash_table_foreach(boots->sets, sort_set, NULL);
	for (guint i = 0; i < catalog->tracks->len; i++)
		if (track_has_times(&tracks[i].track))
			set_boots_of_dumps(boots, catalog, &tracks[i]);
	return boots;
}

void catalog_boots_free(struct catalog_boots *boots)
{
	g_array_unref(boots->anchors);
	g_hash_table_unref(boots->sets);
	g_free(boots);
}

/* What speaks for a boot. Each outweighs all those before it together. */
enum fit {
	FIT_HAS_ANCHORS = 1,
	FIT_SHOWS_PROCESS = 2,
	FIT_OVERLAPS = 4,
	FIT_OWN_FOLDER = 8,
	FIT_OWN_FILE = 16,
};

struct candidate {
	unsigned fit;
	int64_t apart_ns;
	bool has_other_dumps;
};

static unsigned fit_of_place(const struct clock_span *clock_span, const struct capture *capture, uint64_t folder)
{
	return (clock_span->signs[SAME_FILE] == (uint64_t)capture->id ? FIT_OWN_FILE : 0U) |
	       (clock_span->signs[SAME_FOLDER] == folder ? FIT_OWN_FOLDER : 0U);
}

static struct candidate *weigh_boots(const struct label_set *set, const struct boot_query *query, uint64_t folder)
{
	struct candidate *candidates = g_new(struct candidate, set->boots);
	for (guint boot = 0; boot < set->boots; boot++)
		candidates[boot] = (struct candidate){ 0, INT64_MAX };
	for (guint i = 0; i < set->clock_spans->len; i++) {
		const struct clock_span *clock_span = &g_array_index(set->clock_spans, struct clock_span, i);
		const struct span_source *source = &g_array_index(set->sources, struct span_source, i);
		struct candidate *candidate = &candidates[clock_span->boot];
		int64_t apart_ns =
			MAX(source->first_boot_ns, query->first_ns) - MIN(source->last_boot_ns, query->last_ns);
		candidate->apart_ns = MIN(candidate->apart_ns, MAX(apart_ns, 0));
		candidate->fit |= fit_of_place(clock_span, query->capture, folder) |
				  (apart_ns <= 0 ? FIT_OVERLAPS : 0U) | (source->anchor_count ? FIT_HAS_ANCHORS : 0U);
		candidate->has_other_dumps |= source->has_dumped_frames && source->capture != query->capture;
		if (query->pids && g_hash_table_contains(query->pids, &source->pid))
			candidate->fit |= FIT_SHOWS_PROCESS;
	}
	return candidates;
}

static int by_fit(const struct candidate *a, const struct candidate *b)
{
	return compare_i64(a->fit, b->fit) ?: compare_i64(b->apart_ns, a->apart_ns);
}

static int by_boot_clock(const void *a_anchor, const void *b_anchor)
{
	const int64_t *a = ((const struct anchor *)a_anchor)->time_ns;
	const int64_t *b = ((const struct anchor *)b_anchor)->time_ns;
	return compare_i64(a[BOOT_CLOCK], b[BOOT_CLOCK]) ?: compare_i64(a[MONOTONIC_CLOCK], b[MONOTONIC_CLOCK]);
}

/* Captures are put in one boot for lack of a contradiction, so only the anchors of the nearest place are taken. */
static unsigned take_anchors(const struct catalog_boots *boots, const struct label_set *set,
			     const struct capture *capture, struct boot_match *match)
{
	uint64_t folder = folder_sign(capture);
	unsigned best_fit = 0;
	for (guint i = 0; i < set->clock_spans->len; i++) {
		const struct clock_span *clock_span = &g_array_index(set->clock_spans, struct clock_span, i);
		const struct span_source *source = &g_array_index(set->sources, struct span_source, i);
		unsigned fit = fit_of_place(clock_span, capture, folder);
		if (clock_span->boot != match->boot || !source->anchor_count || fit < best_fit)
			continue;
		if (fit > best_fit)
			g_array_set_size(match->anchors, 0);
		best_fit = fit;
		for (guint at = source->first_anchor; at < source->first_anchor + source->anchor_count; at++)
			g_array_append_val(match->anchors,
					   g_array_index(boots->anchors, struct placed_anchor, at).anchor);
	}
	g_array_sort(match->anchors, by_boot_clock);
	return best_fit;
}

struct boot_match catalog_match_boot(const struct catalog *catalog, const struct boot_query *query)
{
	struct boot_match match = { .anchors = g_array_new(false, false, sizeof(struct anchor)) };
	const struct label_set *set = g_hash_table_lookup(catalog->boots->sets, &query->capture->labels);
	if (!set)
		return match;
	g_autofree struct candidate *candidates = weigh_boots(set, query, folder_sign(query->capture));
	bool is_tied = false;
	for (guint boot = 1; boot < set->boots; boot++) {
		int order = by_fit(&candidates[boot], &candidates[match.boot]);
		is_tied = order < 0 ? is_tied : order == 0;
		match.boot = order > 0 ? boot : match.boot;
	}
	if (is_tied) {
		match.boot = NO_BOOT;
		return match;
	}
	const struct candidate *best = &candidates[match.boot];
	bool has_own_anchors = take_anchors(catalog->boots, set, query->capture, &match) & FIT_OWN_FILE;
	match.is_certain = has_own_anchors || best->fit & FIT_SHOWS_PROCESS;
	bool has_rival = false;
	for (guint boot = 0; boot < set->boots; boot++)
		has_rival |= boot != match.boot && !((candidates[boot].fit ^ best->fit) & FIT_OWN_FOLDER);
	match.is_guess = has_rival && !(best->fit & FIT_SHOWS_PROCESS) && (!has_own_anchors || best->has_other_dumps);
	return match;
}

void boot_match_clear(struct boot_match *match)
{
	g_array_unref(match->anchors);
}
