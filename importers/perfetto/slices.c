#include "importers/perfetto/slices.h"

#include "importers/protobuf.h"

enum {
	MAX_OPEN_SLICES = 200000,
	MAX_LAYER_NAME_BYTES = 512,
};

struct open_slice {
	int64_t cookie; /* the key */
	enum slice_type type;
	struct trace_slice slice;
};

struct trace_slices *trace_slices_new(struct byte_store *store)
{
	struct trace_slices *slices = g_new0(struct trace_slices, 1);
	for (int type = 0; type < SLICE_TYPE_COUNT; type++)
		slices->of_type[type] = paged_array_new(store, sizeof(struct trace_slice));
	slices->open = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	slices->layer_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return slices;
}

void trace_slices_free(struct trace_slices *slices)
{
	for (int type = 0; type < SLICE_TYPE_COUNT; type++)
		paged_array_free(slices->of_type[type]);
	g_hash_table_unref(slices->open);
	g_hash_table_unref(slices->layer_names);
	g_free(slices);
}

/* There may be no open slice with the cookie, as when a ring buffer overwrote its start. */
static void close_slice(struct trace_slices *slices, int64_t cookie, int64_t end_ns)
{
	struct open_slice *open = g_hash_table_lookup(slices->open, &cookie);
	if (!open)
		return;
	open->slice.end_ns = end_ns;
	open->slice.is_replaced = !is_known(end_ns);
	paged_array_add(slices->of_type[open->type], &open->slice);
	g_hash_table_remove(slices->open, &cookie);
}

/* All types of slice share one set of cookies, so a reused cookie ends any older slice. */
static void reuse_cookie(struct trace_slices *slices, int64_t cookie)
{
	close_slice(slices, cookie, UNKNOWN);
}

static void open_slice(struct trace_slices *slices, enum slice_type type, const struct trace_slice *slice)
{
	reuse_cookie(slices, slice->cookie);
	slices->is_full |= slices->count == MAX_TRACE_SLICES || g_hash_table_size(slices->open) == MAX_OPEN_SLICES;
	if (slices->is_full)
		return;
	struct open_slice open = { slice->cookie, type, *slice };
	open.slice.number = slices->count++;
	g_hash_table_add(slices->open, g_memdup2(&open, sizeof open));
}

static const char *keep_layer_name(struct trace_slices *slices, ProtobufCBinaryData bytes)
{
	g_autofree char *name = name_from_proto(bytes, MAX_LAYER_NAME_BYTES);
	char *kept = g_hash_table_lookup(slices->layer_names, name);
	slices->is_full |= !kept && g_hash_table_size(slices->layer_names) == MAX_TRACE_LAYERS;
	if (!kept && !slices->is_full) {
		kept = g_steal_pointer(&name);
		g_hash_table_add(slices->layer_names, kept);
	}
	return kept;
}

static bool start_surface(struct trace_slices *slices, enum slice_type type, const Trace__SurfaceStart *start,
			  struct trace_slice *slice)
{
	if (!start->has_cookie || !start->has_token || !start->has_display_token || !start->has_pid)
		return false;
	slice->cookie = start->cookie;
	slice->token = start->token;
	slice->display_token = start->display_token;
	slice->pid = start->pid;
	slice->jank_type = start->jank_type;
	slice->present_type = start->present_type;
	slice->is_buffer = start->is_buffer;
	if (type == SLICE_ACTUAL_SURFACE && start->has_layer_name)
		slice->layer_name = keep_layer_name(slices, start->layer_name);
	open_slice(slices, type, slice);
	return true;
}

static bool start_display(struct trace_slices *slices, bool is_actual, const Trace__DisplayStart *start,
			  struct trace_slice *slice)
{
	if (!start->has_cookie || !start->has_token || !start->has_pid)
		return false;
	slice->cookie = start->cookie;
	slice->token = start->token;
	if (is_actual)
		open_slice(slices, SLICE_ACTUAL_DISPLAY, slice);
	else
		reuse_cookie(slices, start->cookie);
	return true;
}

static bool take_event(struct trace_slices *slices, const Trace__TimelineEvent *event, struct trace_slice *slice)
{
	if (event->actual_surface)
		return start_surface(slices, SLICE_ACTUAL_SURFACE, event->actual_surface, slice);
	if (event->expected_surface)
		return start_surface(slices, SLICE_EXPECTED_SURFACE, event->expected_surface, slice);
	if (event->actual_display)
		return start_display(slices, true, event->actual_display, slice);
	if (event->expected_display)
		return start_display(slices, false, event->expected_display, slice);
	if (event->end && event->end->has_cookie)
		close_slice(slices, event->end->cookie, slice->start_ns);
	return true;
}

void trace_slices_add(struct trace_slices *slices, const Trace__TimelineEvent *event, int64_t time_ns, uint32_t clock)
{
	struct trace_slice slice = { .start_ns = time_ns, .end_ns = UNKNOWN, .clock = (uint8_t)MIN(clock, UINT8_MAX) };
	slices->events++;
	/* Some builds write negative times, and times near 2^63. */
	slices->bad_events += time_ns < 0 || !is_plausible(time_ns) || !take_event(slices, event, &slice);
}

static int by_token(const void *a_pointer, const void *b_pointer)
{
	const struct trace_slice *a = a_pointer;
	const struct trace_slice *b = b_pointer;
	return compare_i64(a->pid, b->pid) ?: compare_i64(a->token, b->token) ?: compare_i64(a->number, b->number);
}

static int by_layer_and_time(const void *a_pointer, const void *b_pointer)
{
	const struct trace_slice *a = a_pointer;
	const struct trace_slice *b = b_pointer;
	if (a->pid != b->pid || a->layer_name != b->layer_name)
		return compare_i64(a->pid, b->pid) ?: g_strcmp0(a->layer_name, b->layer_name);
	return compare_i64(a->start_ns, b->start_ns) ?: compare_i64(a->cookie, b->cookie) ?: compare_i64(a->number, b->number);
}

static gboolean add_unended(void *key, G_GNUC_UNUSED void *value, void *slices)
{
	const struct open_slice *open = key;
	paged_array_add(((struct trace_slices *)slices)->of_type[open->type], &open->slice);
	return true;
}

void trace_slices_finish(struct trace_slices *slices)
{
	g_hash_table_foreach_remove(slices->open, add_unended, slices);
	for (int type = 0; type < SLICE_TYPE_COUNT; type++)
		paged_array_sort(slices->of_type[type], type == SLICE_ACTUAL_SURFACE ? by_layer_and_time : by_token);
}

const struct trace_slice *trace_slices_find(const struct trace_slices *slices, enum slice_type type, int32_t pid,
					    int64_t token)
{
	struct paged_array *sorted = slices->of_type[type];
	size_t at = paged_array_search(sorted, &(struct trace_slice){ .pid = pid, .token = token }, by_token);
	const struct trace_slice *found = at < paged_array_count(sorted) ? paged_array_at(sorted, at) : NULL;
	return found && found->pid == pid && found->token == token ? found : NULL;
}
