#include "analyzer/results/cpu/stretch.h"

#include "analyzer/base/array.h"
#include "analyzer/base/search.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/cpu/alignment.h"
#include "analyzer/rules/clock/boots.h"
#include "analyzer/store/frames.h"

enum {
	MAX_SEGMENTS_READ = 12,
	MAX_SMOOTH_JANKY_PCT = 5,
};

/* An interval on the frames' clock, and the frames that start in it. */
struct bin {
	int64_t start_ns;
	int64_t end_ns;
	guint interval;
	int64_t frames;
	int64_t janky_frames;
};

struct janky_frame {
	struct timing timing;
	const struct bin *bin;
	const struct row_segment *segment;
};

/* An app's frames laid over one part of a recording. */
struct overlay {
	const struct app_roles *roles;
	const struct recording_part *part;
	GArray *bins;        /* by time */
	GPtrArray *segments; /* those of the same boot */
	GArray *janky;       /* of struct janky_frame, by time */
	int64_t frames;
};

static void overlay_clear(struct overlay *overlay)
{
	g_array_unref(overlay->bins);
	g_ptr_array_unref(overlay->segments);
	g_array_unref(overlay->janky);
}

static GArray *bins_of(const struct cpu_recording *recording, const struct recording_part *part)
{
	GArray *bins = g_array_new(false, false, sizeof(struct bin));
	for (guint i = part->first_interval; i < part->first_interval + part->interval_count; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		if (is_known(interval->end_ns) && !(recording->busy_pct.intervals && isnan(interval->busy_pct)))
			g_array_append_vals(bins, &(struct bin){ interval->start_ns, interval->end_ns, i }, 1);
	}
	SORT_BY(bins, struct bin, end_ns);
	return bins;
}

/* A segment that may go with a recording. */
struct nearby_segment {
	const struct row_segment *segment;
	bool has_own_part; /* it is from a trace that has CPU samples or its own clock, and goes with no others */
};

/* Returns the segments with the recording's labels: those of its own folder if any, whose boot is surest. */
static GArray *segments_near(const struct cpu_recording *recording, const struct app *app)
{
	g_autoptr(GHashTable) traces = g_hash_table_new(NULL, NULL);
	for (guint i = 0; cpu_source_is_trace(recording->source) && i < recording->parts->len; i++)
		g_hash_table_add(traces, (void *)g_array_index(recording->parts, struct recording_part, i).capture);
	uint64_t folder = folder_sign(recording->capture);
	GArray *nearby = g_array_new(false, false, sizeof(struct nearby_segment));
	for (int pass = 0; pass < 2 && !nearby->len; pass++) {
		FOR_EACH(const struct row_segment, segment, app->rows.segments) {
			if (labels_compare(&segment->capture->labels, &recording->labels) != 0 ||
			    (!pass && folder_sign(segment->capture) != folder))
				continue;
			struct nearby_segment added = { segment,
							app->key.source == SOURCE_ATRACE ||
								g_hash_table_contains(traces, segment->capture) };
			g_array_append_val(nearby, added);
		}
	}
	return nearby;
}

static GPtrArray *segments_for(const struct recording_part *part, const GArray *nearby)
{
	GPtrArray *segments = g_ptr_array_new();
	FOR_EACH(const struct nearby_segment, near, nearby)
		if (near->has_own_part ? near->segment->capture == part->capture
				       : near->segment->dump->boot == part->boot)
			g_ptr_array_add(segments, (void *)near->segment);
	return segments;
}

static struct bin *bin_at(const GArray *list, int64_t time_ns)
{
	struct bin *bins = (void *)list->data;
	size_t low = first_at_least(list, offsetof(struct bin, end_ns), time_ns);
	return low < list->len && bins[low].start_ns < time_ns ? &bins[low] : NULL;
}

static struct overlay overlay_of(const struct app_roles *roles, const struct recording_part *part, const GArray *nearby)
{
	struct overlay overlay = { roles, part, bins_of(roles->recording, part), segments_for(part, nearby),
				   g_array_new(false, false, sizeof(struct janky_frame)) };
	for (guint i = 0; overlay.bins->len && i < overlay.segments->len; i++) {
		const struct row_segment *segment = overlay.segments->pdata[i];
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing);) {
			struct bin *bin = bin_at(overlay.bins, timing.start_ns);
			if (!bin)
				continue;
			overlay.frames++;
			bin->frames++;
			bin->janky_frames += timing.is_janky;
			if (timing.is_janky)
				g_array_append_vals(overlay.janky, &(struct janky_frame){ timing, bin, segment }, 1);
		}
	}
	SORT_BY(overlay.janky, struct janky_frame, timing.start_ns);
	return overlay;
}

static GArray *smooth_intervals(const struct overlay *overlay)
{
	GArray *weights = g_array_new(false, false, sizeof(struct interval_weight));
	FOR_EACH(const struct bin, bin, overlay->bins) {
		struct interval_weight weight = { bin->interval,
						  cpu_interval_at(overlay->roles->recording, bin->interval)->weight };
		if (bin->frames && bin->janky_frames * 100 <= bin->frames * MAX_SMOOTH_JANKY_PCT)
			g_array_append_val(weights, weight);
	}
	return weights;
}

/* An interval weighs as much as the time of janky frames in it, so those at the edges count for little. */
static GArray *janky_intervals(const struct overlay *overlay, const struct stretch *found)
{
	GArray *list = g_array_new(false, true, sizeof(struct interval_weight));
	const struct janky_frame *frames = &g_array_index(overlay->janky, struct janky_frame, found->first);
	const struct bin *last = &g_array_index(overlay->bins, struct bin, overlay->bins->len - 1);
	for (int64_t i = 0; i < found->count; i++) {
		int64_t start_ns = frames[i].timing.start_ns;
		int64_t end_ns = start_ns + MAX(frames[i].timing.duration_ns, 1);
		for (const struct bin *bin = frames[i].bin; bin <= last && bin->start_ns < end_ns; bin++) {
			guint at = (guint)(bin - frames[0].bin);
			g_array_set_size(list, MAX(list->len, at + 1));
			struct interval_weight *weight = &g_array_index(list, struct interval_weight, at);
			weight->interval = bin->interval;
			weight->weight += (double)(MIN(end_ns, bin->end_ns) - MAX(start_ns, bin->start_ns));
		}
	}
	return list;
}

/* Reading frames is slow, and an even spread of them says as much as all. */
static GArray *load_some_frames(const GPtrArray *segments, struct store *store)
{
	GArray *frames = g_array_new(false, false, sizeof(struct frame));
	size_t count = MIN(segments->len, MAX_SEGMENTS_READ);
	for (size_t i = 0; i < count; i++) {
		const struct row_segment *segment = segments->pdata[i * segments->len / count];
		store_load_frames(store, segment->track, segment->keys, SIZE_MAX, frames);
	}
	return frames;
}

/* Both lists are of struct row_segment: those with the stretch's frames, and all in which to look for smooth ones. */
static struct stage_blame find_slow_stage(const struct jank_stretch *stretch, const GPtrArray *own,
					  const GPtrArray *all, struct store *store)
{
	const struct frame_kind *kind = stretch->segment->track->kind;
	if (!kind->stage_count)
		return NO_STAGE_BLAME;
	g_autoptr(GArray) loaded = load_some_frames(own, store);
	g_autoptr(GArray) around = load_some_frames(all, store);
	g_autoptr(GArray) janky = g_array_new(false, false, sizeof(struct frame));
	const struct frame *frames = (void *)loaded->data;
	for (guint i = 0; i < loaded->len; i++) {
		int64_t start_ns = frames[i].cells[kind->start_cell];
		if (frames[i].verdict == FRAME_JANKY && start_ns >= stretch->start_ns && start_ns <= stretch->end_ns)
			g_array_append_val(janky, frames[i]);
	}
	struct stage_blame blame = blame_stage(kind, (void *)janky->data, janky->len, around, USUAL_OF_SMOOTH);
	blame.waited_for = wait_cause_of(kind, blame.stage, (void *)janky->data, janky->len, loaded);
	return blame;
}

static struct jank_stretch stretch_of(const struct overlay *overlay, const struct stretch *found, struct store *store)
{
	const struct janky_frame *frames = &g_array_index(overlay->janky, struct janky_frame, found->first);
	struct jank_stretch stretch = {
		.recording = overlay->roles->recording,
		.segment = frames->segment,
		.start_ns = frames->timing.start_ns,
		.end_ns = found->end_ns,
		.offset_ns = MAX(wrapping_sub(frames->timing.start_ns, frames->segment->zero_ns), 0),
		.janky_frames = found->count,
		.janky_ns = found->weight_ns,
	};
	g_autoptr(GPtrArray) segments = g_ptr_array_new();
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	for (int64_t i = 0; i < found->count; i++) {
		stretch.is_approximate |= cpu_interval_at(stretch.recording, frames[i].bin->interval)->is_approximate;
		stretch.is_approximate |=
			overlay->part->is_guess && frames[i].segment->capture != overlay->part->capture;
		if (g_hash_table_add(seen, (void *)frames[i].segment))
			g_ptr_array_add(segments, (void *)frames[i].segment);
	}
	stretch.stage = find_slow_stage(&stretch, segments, overlay->segments, store);
	g_autoptr(GArray) during = janky_intervals(overlay, found);
	g_autoptr(GArray) smooth = smooth_intervals(overlay);
	stretch.cpu = stretch_cpu_of(overlay->roles, during, smooth);
	return stretch;
}

static void rank_stretches(struct jank_stretches *stretches, const struct overlay *overlay, struct store *store)
{
	struct stretch_search search = { STRETCH_TO_PAUSE };
	for (guint i = 0; i < overlay->janky->len; i++)
		stretch_search_add(&search, &g_array_index(overlay->janky, struct janky_frame, i).timing);
	stretch_search_finish(&search);
	for (const struct stretch *found = search.worst; found < search.worst + search.worst_count; found++) {
		/* Explaining a stretch reads frames, so it is not done for one that would drop out. */
		if (stretches->count == MAX_STRETCHES &&
		    found->weight_ns <= stretches->worst[MAX_STRETCHES - 1].janky_ns)
			return;
		struct jank_stretch stretch = stretch_of(overlay, found, store);
		KEEP_HIGHEST(stretches->worst, stretches->count, stretch, janky_ns);
	}
}

static const char *why_no_frames(const struct recording_part *part, const GArray *nearby)
{
	if (!nearby->len)
		return "the CPU samples have other labels than the frames";
	return part->boot == NO_BOOT ? AMBIGUOUS_BOOT_REASON : "no frame row falls within the time of the CPU samples";
}

struct jank_stretches jank_stretches_of(const struct app *app, const struct app_roles *roles, size_t count,
					struct store *store)
{
	struct jank_stretches stretches = { 0 };
	if (app->headline.profile.counters[COUNTER_JANKY] <= 0)
		return stretches;
	if (!app->rows.kind || app->rows.kind->start_cell == NO_CELL) {
		stretches.no_stretch_reason = "no frame has a time; capture dumpsys gfxinfo PACKAGE framestats";
		return stretches;
	}
	const char *reason = roles->recording->alignment_reason;
	int64_t frames = 0;
	for (size_t i = 0; i < count; i++) {
		const GArray *parts = roles[i].recording->parts;
		g_autoptr(GArray) nearby = segments_near(roles[i].recording, app);
		FOR_EACH(const struct recording_part, part, parts) {
			AUTO_CLEAR(overlay) overlay = overlay_of(&roles[i], part, nearby);
			if (overlay.bins->len)
				reason = why_no_frames(part, nearby);
			frames += overlay.frames;
			rank_stretches(&stretches, &overlay, store);
		}
	}
	stretches.no_stretch_reason = frames ? NULL : reason;
	return stretches;
}
