#include "importers/perfetto/slices.h"

#include "importers/protobuf.h"

enum {
	MAX_OPEN_SLICES = 200000,
	MAX_LAYER_NAME_BYTES = 512,
};

struct open_slice {
	int64_t cookie;
	enum slice_type type;
	guint index;
};

struct trace_slices *trace_slices_new(void)
{
	struct trace_slices *slices = g_new0(struct trace_slices, 1);
	for (int type = 0; type < SLICE_TYPE_COUNT; type++)
		slices->of_type[type] = g_array_new(false, false, sizeof(struct trace_slice));
	slices->open = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
	slices->layer_names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return slices;
}

void trace_slices_drop(struct trace_slices *slices)
{
	for (int type = 0; type < SLICE_TYPE_COUNT; type++)
		g_clear_pointer(&slices->of_type[type], g_array_unref);
}

void trace_slices_free(struct trace_slices *slices)
{
	trace_slices_drop(slices);
	g_hash_table_unref(slices->open);
	g_hash_table_unref(slices->layer_names);
	g_free(slices);
}

/* Returns NULL if no open slice has the cookie, as when a ring buffer overwrote its start. */
static struct trace_slice *close_slice(struct trace_slices *slices, int64_t cookie)
{
	const struct open_slice *open = g_hash_table_lookup(slices->open, &cookie);
	if (!open)
		return NULL;
	struct trace_slice *slice = &g_array_index(slices->of_type[open->type], struct trace_slice, open->index);
	g_hash_table_remove(slices->open, &cookie);
	return slice;
}

/* All types of slice share one set of cookies, so a reused cookie ends any older slice. */
static void reuse_cookie(struct trace_slices *slices, int64_t cookie)
{
	struct trace_slice *older = close_slice(slices, cookie);
	if (older)
		older->is_replaced = true;
}

static void open_slice(struct trace_slices *slices, enum slice_type type, const struct trace_slice *slice)
{
	reuse_cookie(slices, slice->cookie);
	guint count = 0;
	for (int i = 0; i < SLICE_TYPE_COUNT; i++)
		count += slices->of_type[i]->len;
	slices->is_full |= count == MAX_TRACE_SLICES || g_hash_table_size(slices->open) == MAX_OPEN_SLICES;
	if (slices->is_full)
		return;
	struct open_slice open = { slice->cookie, type, slices->of_type[type]->len };
	g_hash_table_add(slices->open, g_memdup2(&open, sizeof open));
	g_array_append_vals(slices->of_type[type], slice, 1);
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
	struct trace_slice *ended =
		event->end && event->end->has_cookie ? close_slice(slices, event->end->cookie) : NULL;
	if (ended)
		ended->end_ns = slice->start_ns;
	return true;
}

void trace_slices_add(struct trace_slices *slices, const Trace__TimelineEvent *event, int64_t time_ns, uint32_t clock)
{
	struct trace_slice slice = { .start_ns = time_ns, .end_ns = UNKNOWN, .clock = (uint8_t)MIN(clock, UINT8_MAX) };
	slices->events++;
	/* Some builds write negative times, and times near 2^63. */
	slices->bad_events += time_ns < 0 || !is_plausible(time_ns) || !take_event(slices, event, &slice);
}
