#include "importers/surfaceflinger/layers.h"

#include "analyzer/base/search.h"
#include "analyzer/model/kinds/sf_latency.h"

enum {
	MAX_REMEMBERED_FRAMES = 1 << 18, /* of each layer: over half an hour at 120 FPS */
	MAX_LOST_ROWS = 2,               /* that a paste may drop from a poll without making it another layer's */
};

struct shown_frame {
	int64_t present_ns;
	int64_t previous_ns;
	int64_t desired_ns;
};

struct layer {
	GArray *shown; /* of struct shown_frame, in order of time */
	guint heading_hash;
	int64_t last_poll;
};

struct layers {
	struct layer layers[MAX_LAYERS];
	int count;
	int64_t polls;
};

struct layers *layers_new(void)
{
	return g_new0(struct layers, 1);
}

void layers_free(struct layers *layers)
{
	for (int i = 0; i < layers->count; i++)
		g_array_unref(layers->layers[i].shown);
	g_free(layers);
}

static struct shown_frame shown_frame_of(const struct frame *frame)
{
	const int64_t *at = frame->cells;
	return (struct shown_frame){ at[CELL_LATENCY_PRESENT], at[CELL_LATENCY_PREVIOUS_PRESENT],
				     at[CELL_LATENCY_DESIRED_PRESENT] };
}

static bool leaves_out(struct shown_frame later, int64_t present_ns)
{
	return is_known(later.previous_ns) && later.previous_ns < present_ns;
}

/* The number of rows that the poll shares with the layer, or -1 if the two contradict each other. */
static int64_t agreement_of(const struct layer *layer, const struct frame *frames, size_t count)
{
	const struct shown_frame *known = (void *)layer->shown->data;
	guint at = first_at_least(layer->shown, offsetof(struct shown_frame, present_ns),
				  frames[0].cells[CELL_LATENCY_PRESENT]);
	int64_t shared = 0;
	int64_t conflicts = 0;
	for (size_t i = 0; i < count && at < layer->shown->len;) {
		struct shown_frame polled = shown_frame_of(&frames[i]);
		if (polled.present_ns < known[at].present_ns) {
			conflicts += leaves_out(known[at], polled.present_ns);
			i++;
		} else if (polled.present_ns > known[at].present_ns) {
			conflicts += leaves_out(polled, known[at].present_ns);
			at = is_known(polled.previous_ns)
				     ? at + 1
				     : first_at_least(layer->shown, offsetof(struct shown_frame, present_ns),
						      polled.present_ns);
		} else {
			/* Layers are presented at the same vsyncs, but each queues its buffers at its own times. */
			shared += polled.desired_ns == known[at++].desired_ns;
			i++;
		}
		if (conflicts > MAX_LOST_ROWS)
			return -1;
	}
	return conflicts > shared ? -1 : shared;
}

static void remember(struct layer *layer, const struct frame *frames, size_t count)
{
	GArray *shown = layer->shown;
	if (shown->len > MAX_REMEMBERED_FRAMES)
		g_array_remove_range(shown, 0, shown->len / 2);
	for (size_t i = 0; i < count; i++) {
		struct shown_frame frame = shown_frame_of(&frames[i]);
		if (!shown->len ||
		    frame.present_ns > g_array_index(shown, struct shown_frame, shown->len - 1).present_ns)
			g_array_append_val(shown, frame);
	}
}

/* Orders layers for a poll that overlaps neither. A script repeats a layer's heading, and polls layers in turn. */
static int compare_turns(const struct layer *a, const struct layer *b, guint heading_hash)
{
	return compare_i64(a->heading_hash == heading_hash, b->heading_hash == heading_hash)
		       ?: compare_i64(b->last_poll, a->last_poll);
}

int layers_place(struct layers *layers, const struct frame *frames, size_t count, const char *heading)
{
	guint heading_hash = g_str_hash(heading);
	struct layer *best = NULL;
	int64_t best_agreement = -1;
	for (struct layer *layer = layers->layers; layer < layers->layers + layers->count; layer++) {
		int64_t agreement = agreement_of(layer, frames, count);
		if (agreement > best_agreement ||
		    (best && agreement == best_agreement && compare_turns(layer, best, heading_hash) > 0)) {
			best = layer;
			best_agreement = agreement;
		}
	}
	if (!best && layers->count == MAX_LAYERS)
		return NO_LAYER;
	if (!best) {
		best = &layers->layers[layers->count++];
		best->shown = g_array_new(false, false, sizeof(struct shown_frame));
	}
	best->heading_hash = heading_hash;
	best->last_poll = ++layers->polls;
	remember(best, frames, count);
	return (int)(best - layers->layers);
}
