#include "analyzer/results/cpu/stretch.h"

#include "analyzer/base/search.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/cpu/alignment.h"
#include "analyzer/results/cpu/cause.h"
#include "analyzer/results/cpu/stage.h"
#include "analyzer/rules/clock/boots.h"

#define LONGEST_PAUSE_NS (250 * NS_PER_MS)

enum {
	MIN_STRETCH_FRAMES = 3,
	MIN_STRETCH_MS = 100, /* for fewer frames */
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

/* An app's frames laid over one capture of a recording. */
struct overlay {
	const struct app_roles *roles;
	const struct recording_part *part;
	GArray *bins;        /* by time */
	GPtrArray *segments; /* those of the same boot */
	GArray *janky;       /* of struct janky_frame, by time */
	int64_t frames;
};

/* A run of the overlay's janky frames. */
struct burst {
	guint first;
	guint count;
	int64_t janky_ns;
	int64_t end_ns;
};

static void overlay_clear(struct overlay *overlay)
{
	g_array_unref(overlay->bins);
	g_ptr_array_unref(overlay->segments);
	g_array_unref(overlay->janky);
}

static int by_end(const void *a, const void *b)
{
	return compare_i64(((const struct bin *)a)->end_ns, ((const struct bin *)b)->end_ns);
}

static int by_start(const void *a, const void *b)
{
	return compare_i64(((const struct janky_frame *)a)->timing.start_ns,
			   ((const struct janky_frame *)b)->timing.start_ns);
}

static GArray *bins_of(const struct cpu_recording *recording, const struct recording_part *part)
{
	GArray *bins = g_array_new(false, false, sizeof(struct bin));
	for (guint i = part->first_interval; i < part->first_interval + part->interval_count; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		if (is_known(interval->end_ns) && !(recording->busy_pct.intervals && isnan(interval->busy_pct)))
			g_array_append_vals(bins, &(struct bin){ interval->start_ns, interval->end_ns, i }, 1);
	}
	g_array_sort(bins, by_end);
	return bins;
}

/* A segment that may go with a recording. */
struct nearby_segment {
	const struct row_segment *segment;
	bool has_own_part; /* it is from a trace that has CPU samples or its own clock, and goes with no others */
};

/* Those with the recording's labels. Boots are joined for lack of a contradiction, so its own folder comes first. */
static GArray *segments_near(const struct cpu_recording *recording, const struct app *app)
{
	g_autoptr(GHashTable) traces = g_hash_table_new(NULL, NULL);
	for (guint i = 0; cpu_source_is_trace(recording->source) && i < recording->parts->len; i++)
		g_hash_table_add(traces, (void *)g_array_index(recording->parts, struct recording_part, i).capture);
	uint64_t folder = folder_sign(recording->capture);
	GArray *nearby = g_array_new(false, false, sizeof(struct nearby_segment));
	for (int pass = 0; pass < 2 && !nearby->len; pass++) {
		for (guint i = 0; i < app->rows.segments->len; i++) {
			const struct row_segment *segment = &g_array_index(app->rows.segments, struct row_segment, i);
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
	for (guint i = 0; i < nearby->len; i++) {
		const struct nearby_segment *near = &g_array_index(nearby, struct nearby_segment, i);
		if (near->has_own_part ? near->segment->capture == part->capture
				       : near->segment->dump->boot == part->boot)
			g_ptr_array_add(segments, (void *)near->segment);
	}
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
		struct span packed = segment->timings;
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);) {
			struct bin *bin = bin_at(overlay.bins, timing.start_ns);
			if (!bin || timing.duration_ns > LONGEST_REAL_FRAME_NS)
				continue;
			overlay.frames++;
			bin->frames++;
			bin->janky_frames += timing.is_janky;
			if (timing.is_janky)
				g_array_append_vals(overlay.janky, &(struct janky_frame){ timing, bin, segment }, 1);
		}
	}
	g_array_sort(overlay.janky, by_start);
	return overlay;
}

static struct burst burst_from(const GArray *janky, guint first)
{
	struct burst burst = { first, .end_ns = g_array_index(janky, struct janky_frame, first).timing.start_ns };
	for (; first + burst.count < janky->len; burst.count++) {
		const struct timing *timing = &g_array_index(janky, struct janky_frame, first + burst.count).timing;
		if (timing->start_ns > burst.end_ns + LONGEST_PAUSE_NS)
			break;
		burst.janky_ns = saturating_add(burst.janky_ns, timing->duration_ns);
		burst.end_ns = MAX(burst.end_ns, timing->start_ns + timing->duration_ns);
	}
	return burst;
}

static int by_janky_time(const void *a, const void *b)
{
	return compare_i64(((const struct burst *)b)->janky_ns, ((const struct burst *)a)->janky_ns);
}

static GArray *worst_bursts(const GArray *janky)
{
	GArray *bursts = g_array_new(false, false, sizeof(struct burst));
	for (guint first = 0; first < janky->len;) {
		struct burst burst = burst_from(janky, first);
		if (burst.count >= MIN_STRETCH_FRAMES || burst.janky_ns >= MIN_STRETCH_MS * NS_PER_MS)
			g_array_append_val(bursts, burst);
		first += burst.count;
	}
	g_array_sort(bursts, by_janky_time);
	return g_array_set_size(bursts, MIN(bursts->len, MAX_STRETCHES));
}

static GArray *smooth_intervals(const struct overlay *overlay)
{
	GArray *weights = g_array_new(false, false, sizeof(struct interval_weight));
	for (guint i = 0; i < overlay->bins->len; i++) {
		const struct bin *bin = &g_array_index(overlay->bins, struct bin, i);
		struct interval_weight weight = { bin->interval,
						  cpu_interval_at(overlay->roles->recording, bin->interval)->weight };
		if (bin->frames && bin->janky_frames * 100 <= bin->frames * MAX_SMOOTH_JANKY_PCT)
			g_array_append_val(weights, weight);
	}
	return weights;
}

/* An interval weighs as much as the time of janky frames in it, so those at the edges count for little. */
static GArray *janky_intervals(const struct overlay *overlay, const struct burst *burst)
{
	GArray *list = g_array_new(false, true, sizeof(struct interval_weight));
	const struct janky_frame *frames = &g_array_index(overlay->janky, struct janky_frame, burst->first);
	const struct bin *last = &g_array_index(overlay->bins, struct bin, overlay->bins->len - 1);
	for (guint i = 0; i < burst->count; i++) {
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

static struct jank_stretch stretch_of(const struct overlay *overlay, const struct burst *burst, struct store *store)
{
	const struct janky_frame *frames = &g_array_index(overlay->janky, struct janky_frame, burst->first);
	struct jank_stretch stretch = {
		.recording = overlay->roles->recording,
		.segment = frames->segment,
		.start_ns = frames->timing.start_ns,
		.end_ns = burst->end_ns,
		.offset_ns = MAX(wrapping_sub(frames->timing.start_ns, frames->segment->zero_ns), 0),
		.janky_frames = burst->count,
		.janky_ns = burst->janky_ns,
	};
	g_autoptr(GPtrArray) segments = g_ptr_array_new();
	g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
	for (guint i = 0; i < burst->count; i++) {
		stretch.is_approximate |= cpu_interval_at(stretch.recording, frames[i].bin->interval)->is_approximate;
		stretch.is_approximate |=
			overlay->part->is_guess && frames[i].segment->capture != overlay->part->capture;
		if (g_hash_table_add(seen, (void *)frames[i].segment))
			g_ptr_array_add(segments, (void *)frames[i].segment);
	}
	find_slow_stage(&stretch, segments, overlay->segments, store);
	g_autoptr(GArray) during = janky_intervals(overlay, burst);
	g_autoptr(GArray) smooth = smooth_intervals(overlay);
	weigh_causes(&stretch, overlay->roles, during, smooth);
	return stretch;
}

static void rank_bursts(struct app_cpu *cpu, const struct overlay *overlay, struct store *store)
{
	g_autoptr(GArray) bursts = worst_bursts(overlay->janky);
	for (guint i = 0; i < bursts->len; i++) {
		const struct burst *burst = &g_array_index(bursts, struct burst, i);
		if (cpu->stretch_count == MAX_STRETCHES &&
		    burst->janky_ns <= cpu->stretches[MAX_STRETCHES - 1].janky_ns)
			return;
		size_t place = MIN(cpu->stretch_count, MAX_STRETCHES - 1);
		cpu->stretch_count = place + 1;
		for (; place > 0 && cpu->stretches[place - 1].janky_ns < burst->janky_ns; place--)
			cpu->stretches[place] = cpu->stretches[place - 1];
		cpu->stretches[place] = stretch_of(overlay, burst, store);
	}
}

static const char *why_no_frames(const struct recording_part *part, const GArray *nearby)
{
	if (!nearby->len)
		return "the CPU samples have other labels than the frames";
	return part->boot == NO_BOOT ? AMBIGUOUS_BOOT_REASON : "no frame row falls within the time of the CPU samples";
}

void find_jank_stretches(struct app_cpu *cpu, const struct app_roles *roles, size_t count, struct store *store)
{
	const struct app *app = cpu->app;
	if (app->headline.profile.counters[COUNTER_JANKY] <= 0)
		return;
	if (!app->rows.kind || app->rows.kind->start_cell == NO_CELL) {
		cpu->no_stretch_reason = "no frame has a time; capture dumpsys gfxinfo PACKAGE framestats";
		return;
	}
	const char *reason = roles->recording->alignment_reason;
	int64_t frames = 0;
	for (size_t i = 0; i < count; i++) {
		const GArray *parts = roles[i].recording->parts;
		g_autoptr(GArray) nearby = segments_near(roles[i].recording, app);
		for (guint c = 0; c < parts->len; c++) {
			const struct recording_part *part = &g_array_index(parts, struct recording_part, c);
			AUTO_CLEAR(overlay) overlay = overlay_of(&roles[i], part, nearby);
			if (overlay.bins->len)
				reason = why_no_frames(part, nearby);
			frames += overlay.frames;
			rank_bursts(cpu, &overlay, store);
		}
	}
	cpu->no_stretch_reason = frames ? NULL : reason;
}
