#include "analyzer/results/frames/row_filter.h"

#include "analyzer/base/identity.h"
#include "analyzer/rules/jank/chunk_builder.h"

struct time_zero {
	uint64_t iteration;
	int64_t start_ns;
};

GHashTable *time_zeros_new(void)
{
	return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
}

static uint64_t iteration_of(const struct track *track, const struct dump_info *dump, const struct capture *capture)
{
	uint64_t identity =
		identity_add_number(identity_add_number(track->kind->source, track->subject.pid), dump->boot);
	for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
		identity = identity_add_text(identity, capture->labels.values[label]);
	return identity_add_text(identity, track->subject.package);
}

void time_zeros_note(GHashTable *zeros, const struct track *track, const struct dump_info *dump,
		     const struct capture *capture, struct span timings)
{
	struct timing first = { 0 };
	if (track->kind->start_cell == NO_CELL || !timings_next(&timings, &first))
		return;
	struct time_zero zero = { iteration_of(track, dump, capture), first.start_ns };
	struct time_zero *known = g_hash_table_lookup(zeros, &zero);
	if (known)
		known->start_ns = MIN(known->start_ns, zero.start_ns);
	else
		g_hash_table_add(zeros, g_memdup2(&zero, sizeof zero));
}

int64_t time_zero_ns(GHashTable *zeros, const struct track *track, const struct dump_info *dump,
		     const struct capture *capture)
{
	const struct time_zero *known =
		g_hash_table_lookup(zeros, &(struct time_zero){ iteration_of(track, dump, capture) });
	return known && track->kind->start_cell != NO_CELL ? known->start_ns : UNKNOWN;
}

static bool passes(const struct row_filter *filter, const struct track *track, const struct frame *frame,
		   int64_t zero_ns)
{
	bool is_skipped = filter->skips_flagged && frame_measures_of(track->kind, &track->plan, frame).is_flagged;
	if (is_skipped || !row_filter_has_range(filter))
		return !is_skipped;
	if (!is_known(zero_ns))
		return false;
	int64_t offset_ns = wrapping_sub(frame->cells[track->kind->start_cell], zero_ns);
	return (!filter->from_ns || offset_ns >= filter->from_ns) && (!filter->to_ns || offset_ns < filter->to_ns);
}

void filter_chunk(struct store *store, const struct track *track, const struct chunk *chunk,
		  const struct row_filter *filter, int64_t zero_ns, chunk_visitor *visit, void *context)
{
	struct chunk stored;
	if (!store_find_chunk_at_or_before(store, track->id, chunk->keys.first, &stored))
		return;
	g_autoptr(GArray) loaded = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(store, track, chunk->keys, SIZE_MAX, loaded);
	struct frame *frames = (void *)loaded->data;
	for (guint first = 0, end = 0; first < loaded->len; first = end) {
		bool is_kept = passes(filter, track, &frames[first], zero_ns);
		AUTO_CLEAR(chunk_builder) builder = { 0 };
		chunk_builder_begin(&builder, track, &frames[first], &stored.state);
		for (; end < loaded->len && passes(filter, track, &frames[end], zero_ns) == is_kept; end++)
			chunk_builder_judge(&builder, track, &stored.state, &frames[end]);
		if (is_kept)
			visit(chunk_builder_finish(&builder), context);
	}
}
