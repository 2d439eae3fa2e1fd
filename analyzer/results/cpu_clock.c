#include "analyzer/results/cpu_clock.h"

#include "analyzer/base/search.h"
#include "analyzer/store/cpu_reader.h"

enum {
	STEADY_SLEEP_MS = 50,   /* the two clocks are read a moment apart */
	NEAR_ANCHOR_MS = 10000, /* beyond the last anchor, a sleep would go unseen */
};

struct anchor_index {
	struct store *store;
	GTree *origins_by_labels; /* of GPtrArray */
};

static int compare_labels(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return labels_compare(a, b);
}

static void free_list(void *list)
{
	g_ptr_array_unref(list);
}

struct anchor_index *anchor_index_new(const struct catalog *catalog)
{
	struct anchor_index *index = g_new(struct anchor_index, 1);
	*index = (struct anchor_index){ catalog->store, g_tree_new_full(compare_labels, NULL, NULL, free_list) };
	for (guint i = 0; i < catalog->origins->len; i++) {
		struct origin *origin = &g_array_index(catalog->origins, struct origin, i);
		GPtrArray *list = g_tree_lookup(index->origins_by_labels, &origin->labels);
		if (!list) {
			list = g_ptr_array_new();
			g_tree_insert(index->origins_by_labels, &origin->labels, list);
		}
		g_ptr_array_add(list, origin);
	}
	return index;
}

void anchor_index_free(struct anchor_index *index)
{
	g_tree_unref(index->origins_by_labels);
	g_free(index);
}

static int by_boot_clock(const void *first, const void *second)
{
	const struct clock_anchor *a = first;
	const struct clock_anchor *b = second;
	return compare_i64(a->realtime_ms, b->realtime_ms) ?: compare_i64(a->uptime_ms, b->uptime_ms);
}

bool paths_share_folder(const char *a, const char *b)
{
	const char *end = strrchr(a, '/');
	size_t length = end ? (size_t)(end - a) + 1 : 0;
	return strncmp(a, b, length) == 0 && !strchr(b + length, '/');
}

static bool is_believable(const struct clock_anchor *anchor)
{
	return anchor->uptime_ms >= 0 && anchor->realtime_ms >= 0 &&
	       anchor->realtime_ms < PLAUSIBLE_LIMIT / NS_PER_MS &&
	       anchor->uptime_ms <= anchor->realtime_ms + STEADY_SLEEP_MS;
}

/* Those of the recording's own folder, or else all with its labels. */
static GArray *load_anchors(const struct anchor_index *index, const struct origin *own)
{
	GArray *anchors = g_array_new(false, false, sizeof(struct clock_anchor));
	const GPtrArray *origins = g_tree_lookup(index->origins_by_labels, &own->labels);
	for (int pass = 0; pass < 2 && !anchors->len; pass++) {
		for (guint i = 0; i < origins->len; i++) {
			const struct origin *origin = origins->pdata[i];
			if (paths_share_folder(own->path, origin->path) == (pass == 0))
				store_load_anchors(index->store, origin->id, anchors);
		}
	}
	for (guint i = anchors->len; i-- > 0;)
		if (!is_believable(&g_array_index(anchors, struct clock_anchor, i)))
			g_array_remove_index_fast(anchors, i);
	g_array_sort(anchors, by_boot_clock);
	return anchors;
}

static int64_t slept_ms(const struct clock_anchor *anchor)
{
	return anchor->realtime_ms - anchor->uptime_ms;
}

/* Returns why the result is only approximate, or NULL. */
static const char *find_sleep(const GArray *list, int64_t boot_ms, int64_t *found_ms)
{
	*found_ms = 0;
	if (!list->len)
		return "no gfxinfo dump with these labels gives the time that the device had slept,"
		       " so none was assumed";
	const struct clock_anchor *anchors = (void *)list->data;
	size_t after = first_at_least(list, offsetof(struct clock_anchor, realtime_ms), boot_ms);
	const struct clock_anchor *earlier = &anchors[after ? after - 1 : 0];
	const struct clock_anchor *later = &anchors[MIN(after, list->len - 1)];
	const struct clock_anchor *nearest =
		boot_ms - earlier->realtime_ms <= later->realtime_ms - boot_ms ? earlier : later;
	*found_ms = slept_ms(nearest);
	if (ABS(slept_ms(earlier) - slept_ms(later)) > STEADY_SLEEP_MS)
		return "the device slept between two gfxinfo dumps";
	if (earlier == later && ABS(boot_ms - nearest->realtime_ms) > NEAR_ANCHOR_MS)
		return "the nearest gfxinfo dump is over 10 s away, and the device may have slept in between";
	return NULL;
}

static const char *align_interval(const struct cpu_recording *recording, struct cpu_interval *interval,
				  const GArray *anchors)
{
	int64_t sleep_ms;
	const char *doubt = find_sleep(anchors, interval->boot_ns / NS_PER_MS, &sleep_ms);
	interval->end_ns = interval->boot_ns - sleep_ms * NS_PER_MS;
	int64_t earlier_sleep_ms;
	const char *earlier_doubt =
		find_sleep(anchors, (interval->boot_ns - interval->span_ns) / NS_PER_MS, &earlier_sleep_ms);
	interval->start_ns =
		MIN(interval->boot_ns - interval->span_ns - earlier_sleep_ms * NS_PER_MS, interval->end_ns);
	if (interval->flags & SAMPLE_TIME_ESTIMATED)
		return "the samples are timed by the date, which is good to about a second;"
		       " record /proc/uptime with each";
	/* A trace has its frames on the boot clock too. */
	if (recording->source == CPU_PERFETTO && !anchors->len)
		return NULL;
	if (recording->source == CPU_TOP)
		return "top prints no time, so each screen is taken to end at the time printed before it";
	if (recording->restarts)
		return "the device restarted during the recording,"
		       " and a gfxinfo dump does not say which boot it is from";
	return doubt ?: earlier_doubt;
}

void align_recording(struct cpu_recording *recording, const struct anchor_index *index)
{
	g_autoptr(GArray) anchors = NULL;
	bool has_any = false;
	for (guint i = 0; i < recording->intervals->len; i++) {
		struct cpu_interval *interval = &g_array_index(recording->intervals, struct cpu_interval, i);
		if (!is_plausible(interval->boot_ns) || !is_plausible(interval->span_ns))
			continue;
		anchors = anchors ?: load_anchors(index, recording->origin);
		const char *doubt = align_interval(recording, interval, anchors);
		interval->is_approximate = doubt != NULL;
		recording->alignment_reason = recording->alignment_reason ?: doubt;
		has_any = true;
	}
	if (has_any) {
		recording->alignment = recording->alignment_reason ? ALIGNMENT_APPROXIMATE : ALIGNMENT_EXACT;
		return;
	}
	recording->alignment = ALIGNMENT_IMPOSSIBLE;
	if (recording->source == CPU_CPUINFO)
		recording->alignment_reason = "dumpsys cpuinfo gives averages over windows of its own choosing;"
					      " record /proc/stat with /proc/uptime";
	else
		recording->alignment_reason = "no two samples have a time since boot; record /proc/uptime with each";
}
