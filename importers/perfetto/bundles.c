#include "importers/perfetto/bundles.h"

#include "analyzer/base/array.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/base/phrase.h"
#include "importers/perfetto/bundle.h"

enum {
	MAX_BUNDLES = 1000000,
	MAX_BUNDLE_BYTES = 1 << 20, /* Perfetto's are some tens of KiB */
	MAX_OPEN_BUNDLES = 1024,
	MAX_OPEN_BYTES = 32 << 20,
};

struct kept_bundle {
	int64_t first_ns;
	int64_t offset;
	uint32_t size;
	bool is_in_file; /* else the offset is the store's */
	bool follows_loss;
};

struct bundles {
	struct byte_store *store;
	GArray *kept;
	const struct reader *file;
	bool has_file_changed;
	bool awaits_loss[MAX_TRACE_CORES + 1]; /* by core: a loss came with a bundle that had no events */
	int64_t core_count;
	bool is_off_clock;
	int64_t damaged;
	const char *refusal;
};

struct bundles *bundles_new(struct byte_store *store)
{
	struct bundles *bundles = g_new(struct bundles, 1);
	*bundles = (struct bundles){ store, g_array_new(false, false, sizeof(struct kept_bundle)) };
	return bundles;
}

void bundles_free(struct bundles *bundles)
{
	g_array_unref(bundles->kept);
	g_free(bundles);
}

bool bundles_add(struct bundles *bundles, const struct packet *packet, bool follows_loss)
{
	struct span bundle = packet->payload_bytes;
	struct bundle_head head;
	if (!bundle_read_head(bundle, &head))
		return false;
	if (bundle.size > MAX_BUNDLE_BYTES)
		bundles->refusal = "an ftrace bundle of more than 1 MiB";
	else if (bundles->kept->len == MAX_BUNDLES)
		bundles->refusal = "more than 1,000,000 ftrace bundles";
	bool *awaits_loss = &bundles->awaits_loss[MIN(head.core, MAX_TRACE_CORES)];
	*awaits_loss |= head.follows_loss || follows_loss;
	if (!is_known(head.first_ns) || bundles->refusal)
		return true;
	bundles->core_count = MAX(bundles->core_count, (int64_t)head.core + 1);
	bundles->is_off_clock |= head.is_off_clock;
	bundles->file = packet->file ?: bundles->file;
	int64_t offset = packet->file ? packet->payload_offset : bundles->store->append(bundles->store, bundle);
	struct kept_bundle kept = { head.first_ns, offset, (uint32_t)bundle.size, packet->file != NULL, *awaits_loss };
	g_array_append_val(bundles->kept, kept);
	*awaits_loss = false;
	return true;
}

bool bundles_are_empty(const struct bundles *bundles)
{
	return !bundles->kept->len && !bundles->refusal;
}

struct open_bundle {
	int64_t next_ns;
	const struct ftrace_event *next;
	const struct ftrace_event *end;
	GArray *events;
	char *bytes;
	size_t memory_bytes;
};

struct merge {
	struct bundles *bundles;
	struct thread_model *model;
	struct open_bundle open[MAX_OPEN_BUNDLES]; /* in the order in which they were opened, which settles ties */
	size_t open_count;
	size_t memory_bytes;
};

static void close_bundle(struct merge *merge, size_t index)
{
	struct open_bundle *open = &merge->open[index];
	merge->memory_bytes -= open->memory_bytes;
	g_array_unref(open->events);
	g_free(open->bytes);
	memmove(open, open + 1, (--merge->open_count - index) * sizeof *open);
}

/* A failure of the store is reported by its owner. */
static bool read_again(struct bundles *bundles, const struct kept_bundle *kept, char *bytes, struct bundle_head *head)
{
	bool is_read = kept->is_in_file ? reader_look_back(bundles->file, kept->offset, bytes, kept->size)
					: bundles->store->read(bundles->store, kept->offset, bytes, kept->size);
	bool is_same = is_read && bundle_read_head((struct span){ bytes, kept->size }, head) &&
		       head->first_ns == kept->first_ns;
	bundles->has_file_changed = kept->is_in_file && !is_same;
	return is_same;
}

/* Returns false if the merge cannot go on. */
static bool open_bundle(struct merge *merge, const struct kept_bundle *kept)
{
	struct bundles *bundles = merge->bundles;
	if (merge->open_count == MAX_OPEN_BUNDLES || merge->memory_bytes > MAX_OPEN_BYTES) {
		bundles->refusal = "more than 1,024 ftrace bundles, or 32 MiB of events, that overlap in time";
		return false;
	}
	g_autofree char *bytes = g_malloc(kept->size);
	struct span bundle = { bytes, kept->size };
	struct bundle_head head;
	if (!read_again(bundles, kept, bytes, &head))
		return false;
	g_autoptr(GArray) events = g_array_sized_new(false, false, sizeof(struct ftrace_event), kept->size / 8);
	bundles->damaged += !bundle_decode(bundle, &head, events);
	if (kept->follows_loss)
		thread_model_add(merge->model, &(struct ftrace_event){ head.first_ns, FTRACE_LOSS, head.core, NO_TID });
	if (!events->len)
		return true;
	const struct ftrace_event *first = (void *)events->data;
	size_t memory_bytes = bundle.size + events->len * sizeof *first;
	merge->open[merge->open_count++] =
		(struct open_bundle){ first->time_ns,          first,       first + events->len, g_array_ref(events),
				      g_steal_pointer(&bytes), memory_bytes };
	merge->memory_bytes += memory_bytes;
	return true;
}

/* A phone has some eight cores, for which a scan is faster than a heap; and one scan serves a run of events. */
static void feed_until(struct merge *merge, int64_t until_ns)
{
	while (merge->open_count) {
		size_t earliest = 0;
		int64_t others_ns = INT64_MAX;
		for (size_t i = 1; i < merge->open_count; i++) {
			int64_t earliest_ns = merge->open[earliest].next_ns;
			others_ns = MIN(others_ns, MAX(earliest_ns, merge->open[i].next_ns));
			earliest = merge->open[i].next_ns < earliest_ns ? i : earliest;
		}
		struct open_bundle *open = &merge->open[earliest];
		if (open->next_ns > until_ns)
			return;
		do
			thread_model_add(merge->model, open->next++);
		while (open->next < open->end && open->next->time_ns < MIN(others_ns, until_ns));
		if (open->next == open->end)
			close_bundle(merge, earliest);
		else
			open->next_ns = open->next->time_ns;
	}
}

void bundles_merge(struct bundles *bundles, struct thread_model *model, struct sink *sink)
{
	g_autofree struct merge *merge = g_new0(struct merge, 1);
	merge->bundles = bundles;
	merge->model = model;
	SORT_BY(bundles->kept, struct kept_bundle, first_ns);
	trace_cores_expect(&model->cores, bundles->core_count);
	bool goes_on = true;
	for (guint i = 0; goes_on && i < bundles->kept->len; i++) {
		const struct kept_bundle *kept = &g_array_index(bundles->kept, struct kept_bundle, i);
		feed_until(merge, kept->first_ns);
		goes_on = !model->refusal && !interrupt_requested() && open_bundle(merge, kept);
	}
	if (goes_on)
		feed_until(merge, INT64_MAX);
	while (merge->open_count)
		close_bundle(merge, merge->open_count - 1);
	if (bundles->refusal)
		sink_warn(sink, UNKNOWN, "the trace has %s, which is the limit; its threads were read only up to there",
			  bundles->refusal);
	if (bundles->has_file_changed)
		sink_warn_of_host(sink, "the file changed or became unreadable during the import, so its threads were "
					"read only in part; import it again");
	if (bundles->damaged)
		sink_warn(sink, UNKNOWN, "skipped damaged thread events in %s",
			  phrase_plural(bundles->damaged, "bundle").text);
	if (bundles->is_off_clock)
		sink_note(sink, UNKNOWN,
			  "the threads' events are not on the boot clock, so they may not line up with the frame "
			  "timeline");
}
