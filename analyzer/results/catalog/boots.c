#include "analyzer/results/catalog/boots.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/clock/boots.h"

/* The reasons to choose a boot. Each outweighs all those before it together. */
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

/* Spans share a boot merely for lack of a contradiction, so only the anchors of the nearest place are taken. */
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
	SORT_BY_TWO(match->anchors, struct anchor, time_ns[BOOT_CLOCK], time_ns[MONOTONIC_CLOCK]);
	return best_fit;
}

struct boot_match match_boot(const struct catalog_boots *boots, const struct boot_query *query)
{
	struct boot_match match = { .anchors = g_array_new(false, false, sizeof(struct anchor)) };
	const struct label_set *set = g_hash_table_lookup(boots->sets, &query->capture->labels);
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
	bool has_own_anchors = take_anchors(boots, set, query->capture, &match) & FIT_OWN_FILE;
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
