#include "analyzer/results/cpu/alignment.h"

#include "analyzer/results/catalog/boots.h"

static const char *const doubt_reasons[] = {
	[CONVERSION_NO_ANCHOR] = "no gfxinfo dump or trace of the same boot gives the time that the device had slept,"
				 " so none was assumed",
	[CONVERSION_CLOCKS_MOVED] = "the device slept between two readings of its clocks",
	[CONVERSION_FAR_ANCHOR] = "the nearest reading of the device's clocks is over 10 s away,"
				  " and it may have slept in between",
};

static struct cpu_interval *intervals_of(const struct cpu_recording *recording, const struct recording_part *part)
{
	return &g_array_index(recording->intervals, struct cpu_interval, part->first_interval);
}

static bool is_on_boot_clock(const struct cpu_interval *interval)
{
	return is_plausible(interval->boot_ns) && is_plausible(interval->span_ns);
}

/* The processes of one sample in the middle are enough to tell boots apart. */
static GHashTable *pids_of(const struct cpu_recording *recording, const struct recording_part *part)
{
	GHashTable *pids = g_hash_table_new(g_int64_hash, g_int64_equal);
	const struct cpu_interval *intervals = intervals_of(recording, part);
	for (guint i = part->interval_count / 2; i < part->interval_count && !g_hash_table_size(pids); i++) {
		struct span packed = intervals[i].task_loads;
		for (struct task_load load; task_loads_next(&packed, &load) && load.task < recording->tasks->len;) {
			struct cpu_task *task =
				&g_array_index(recording->tasks, struct cpu_task_result, load.task).task;
			if (is_known(task->process_id))
				g_hash_table_add(pids, &task->process_id);
		}
	}
	return pids;
}

/* Returns why the part is only approximately placed, whatever its anchors say, or NULL if they decide. */
static const char *doubt_of_part(const struct cpu_recording *recording, const struct boot_match *match)
{
	if (match->boot == NO_BOOT)
		return AMBIGUOUS_BOOT_REASON;
	if (recording->source == CPU_TOP)
		return "top prints no time, so each screen is taken to end at the time printed before it";
	if (recording->restarts && !match->is_certain && recording->source != CPU_PERFETTO)
		return "the device restarted during the recording,"
		       " and a gfxinfo dump does not say which boot it is from";
	return NULL;
}

/* Returns why the result is only approximate, or NULL. */
static const char *align_interval(const struct cpu_recording *recording, const struct boot_match *match,
				  struct cpu_interval *interval)
{
	const struct anchor *anchors = (void *)match->anchors->data;
	struct conversion end =
		convert_time(interval->boot_ns, BOOT_CLOCK, MONOTONIC_CLOCK, anchors, match->anchors->len);
	struct conversion start = convert_time(interval->boot_ns - interval->span_ns, BOOT_CLOCK, MONOTONIC_CLOCK,
					       anchors, match->anchors->len);
	interval->end_ns = end.time_ns;
	interval->start_ns = MIN(start.time_ns, end.time_ns);
	if (interval->flags & SAMPLE_TIME_ESTIMATED)
		return "the samples are timed by the date, which is good to about a second;"
		       " record /proc/uptime with each";
	enum conversion_doubt doubt = end.doubt ?: start.doubt;
	/* A trace's frames were converted by the same anchors, however far those are. */
	bool is_with_its_frames = recording->source == CPU_PERFETTO && (match->is_certain || !match->anchors->len);
	if (is_with_its_frames && doubt != CONVERSION_CLOCKS_MOVED)
		doubt = CONVERSION_EXACT;
	return doubt_of_part(recording, match) ?: doubt_reasons[doubt];
}

static void note_doubt(struct cpu_recording *recording, struct cpu_interval *interval, const char *doubt)
{
	interval->is_approximate = doubt != NULL;
	recording->alignment_reason = recording->alignment_reason ?: doubt;
	recording->alignment = recording->alignment_reason ? ALIGNMENT_APPROXIMATE : ALIGNMENT_EXACT;
}

/* Trace text is on one clock with its own frames, and goes with no others. */
static void keep_own_clock(struct cpu_recording *recording, struct recording_part *part)
{
	struct cpu_interval *intervals = intervals_of(recording, part);
	part->boot = NO_BOOT;
	for (struct cpu_interval *interval = intervals; interval < intervals + part->interval_count; interval++) {
		if (!is_on_boot_clock(interval))
			continue;
		interval->start_ns = interval->boot_ns - interval->span_ns;
		interval->end_ns = interval->boot_ns;
		note_doubt(recording, interval, NULL);
	}
}

/* Where a part of a recording lies on the boot clock, if its boot was guessed from its times alone. */
struct guess {
	struct recording_part *part;
	int64_t first_ns;
	int64_t last_ns;
};

static void align_part(struct cpu_recording *recording, struct recording_part *part, const struct catalog *catalog,
		       GArray *guesses)
{
	struct cpu_interval *intervals = intervals_of(recording, part);
	g_autoptr(GHashTable) pids = pids_of(recording, part);
	struct boot_query query = { part->capture, INT64_MAX, UNKNOWN, pids };
	for (guint i = 0; i < part->interval_count; i++) {
		if (is_on_boot_clock(&intervals[i])) {
			query.first_ns = MIN(query.first_ns, intervals[i].boot_ns - intervals[i].span_ns);
			query.last_ns = MAX(query.last_ns, intervals[i].boot_ns);
		}
	}
	if (!is_known(query.last_ns))
		return;
	if (recording->source == CPU_ATRACE) {
		keep_own_clock(recording, part);
		return;
	}
	AUTO_CLEAR(boot_match) match = match_boot(catalog->boots, &query);
	part->boot = match.boot;
	for (guint i = 0; i < part->interval_count; i++)
		if (is_on_boot_clock(&intervals[i]))
			note_doubt(recording, &intervals[i], align_interval(recording, &match, &intervals[i]));
	if (recording->source != CPU_PERFETTO && cpu_source_has_counters(recording->source))
		g_array_append_vals(guesses, &(struct guess){ part, query.first_ns, query.last_ns }, 1);
	part->is_certain = match.is_certain;
	part->is_guess = match.is_guess;
	if (match.is_guess && !recording->alignment_reason) {
		recording->alignment = ALIGNMENT_APPROXIMATE;
		recording->alignment_reason = "the captures are from several boots, and only their times say which go"
					      " together; keep each boot in a folder of its own";
	}
}

static int by_boot_and_time(const void *a_guess, const void *b_guess)
{
	const struct guess *a = a_guess;
	const struct guess *b = b_guess;
	return compare_i64(a->part->boot, b->part->boot) ?: compare_i64(a->first_ns, b->first_ns);
}

/* Two parts of one recording that cover the same time are of two boots, so at most one guess can be right. */
static void drop_rival_guesses(GArray *list)
{
	g_array_sort(list, by_boot_and_time);
	const struct guess *guesses = (void *)list->data;
	for (guint first = 0, end = 0; first < list->len; first = end) {
		guint boot = guesses[first].part->boot;
		int64_t reached_ns = guesses[first].last_ns;
		for (end = first + 1;
		     end < list->len && guesses[end].part->boot == boot && guesses[end].first_ns < reached_ns; end++)
			reached_ns = MAX(reached_ns, guesses[end].last_ns);
		for (guint i = first; end - first > 1 && i < end; i++)
			if (!guesses[i].part->is_certain)
				guesses[i].part->boot = NO_BOOT;
	}
}

void align_recording(struct cpu_recording *recording, const struct catalog *catalog)
{
	g_autoptr(GArray) guesses = g_array_new(false, false, sizeof(struct guess));
	recording->alignment = ALIGNMENT_IMPOSSIBLE;
	for (guint i = 0; i < recording->parts->len; i++)
		align_part(recording, &g_array_index(recording->parts, struct recording_part, i), catalog, guesses);
	drop_rival_guesses(guesses);
	if (recording->alignment != ALIGNMENT_IMPOSSIBLE)
		return;
	if (recording->source == CPU_CPUINFO)
		recording->alignment_reason = "dumpsys cpuinfo gives averages over windows of its own choosing;"
					      " record /proc/stat with /proc/uptime";
	else
		recording->alignment_reason = "no two samples have a time since boot; record /proc/uptime with each";
}

bool part_shares_boot(const struct recording_part *part, const struct row_segment *segment)
{
	if (segment->track->kind->source == SOURCE_ATRACE)
		return part->capture == segment->capture;
	return part->boot == segment->dump->boot &&
	       labels_compare(&part->capture->labels, &segment->capture->labels) == 0;
}
