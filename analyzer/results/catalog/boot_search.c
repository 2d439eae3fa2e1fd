#include "analyzer/results/catalog/boot_search.h"

#include "analyzer/base/identity.h"
#include "analyzer/results/catalog/anchors.h"
#include "analyzer/rules/clock/boots.h"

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
	g_clear_pointer(&set->sources, g_array_unref);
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
				   boots->keeps_sources ? g_array_new(false, false, sizeof(struct span_source)) : NULL,
				   g_array_new(false, false, sizeof(struct boot_proof)) };
	g_hash_table_insert(boots->sets, (void *)&capture->labels, set);
	return set;
}

static guint add_span(struct label_set *set, struct clock_span clock_span, const struct span_source *source)
{
	clock_span.signs[SAME_FILE] = (uint64_t)source->capture->id;
	clock_span.signs[SAME_FOLDER] = folder_sign(source->capture);
	g_array_append_val(set->clock_spans, clock_span);
	if (set->sources)
		g_array_append_vals(set->sources, source, 1);
	return set->clock_spans->len - 1;
}

/* Records that two clock spans are of one boot. The token of a span is its own index. */
static void tie_spans(struct label_set *set, guint a, guint b)
{
	g_array_append_vals(set->proofs, (struct boot_proof[]){ { a, a }, { a, b } }, 2);
}

static bool follows_in_file(const struct placed_anchor *before, const struct placed_anchor *next)
{
	return before->capture_id == next->capture_id && anchor_can_follow(&before->anchor, &next->anchor);
}

/* Returns the index of each anchor's clock span. */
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

/* Returns the last anchor at or above the dump's line in its file, or NULL if there is none. */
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
 * every frame of a process, so two traces that show it at one time must share frames. Returns the window's span.
 */
static guint add_dump(struct label_set *set, const struct track *track, const struct dump_info *dump,
		      const struct capture *capture, int64_t slept_ns)
{
	const struct subject *subject = &track->subject;
	/* A trace's keys are mostly on the boot clock. */
	bool is_trace = track->kind->source == SOURCE_PERFETTO || track->kind->source == SOURCE_ATRACE;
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
		tie_spans(set, index, add_span(set, clock_span, &source));
	}
	return index;
}

/* Leaves in the `boot` of each dump the index of its clock span. */
static void add_track(struct catalog_boots *boots, const struct catalog *catalog, const struct catalog_track *entry,
		      const guint *anchor_spans)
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
			tie_spans(set, dump->boot,
				  anchor_spans[anchor - (const struct placed_anchor *)(void *)boots->anchors->data]);
		if (last_set && set == last_set && dump->keys.first.order <= dump[-1].keys.last.order)
			tie_spans(set, dump->boot, dump[-1].boot);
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

struct catalog_boots *catalog_boots_find(struct catalog *catalog, bool is_for_matching)
{
	struct catalog_boots *boots = g_new(struct catalog_boots, 1);
	*boots = (struct catalog_boots){ catalog_load_anchors(catalog),
					 g_hash_table_new_full(hash_labels, labels_equal, NULL, label_set_free),
					 is_for_matching };
	g_autofree guint *anchor_spans = add_anchor_runs(boots, catalog);
	const struct catalog_track *tracks = (void *)catalog->tracks->data;
	for (guint i = 0; i < catalog->tracks->len; i++)
		if (track_has_times(&tracks[i].track))
			add_track(boots, catalog, &tracks[i], anchor_spans);
	g_hash_table_foreach(boots->sets, sort_set, NULL);
	for (guint i = 0; i < catalog->tracks->len; i++)
		if (track_has_times(&tracks[i].track))
			set_boots_of_dumps(boots, catalog, &tracks[i]);
	if (!is_for_matching)
		g_clear_pointer(&boots, catalog_boots_free);
	return boots;
}

void catalog_boots_free(struct catalog_boots *boots)
{
	g_array_unref(boots->anchors);
	g_hash_table_unref(boots->sets);
	g_free(boots);
}
