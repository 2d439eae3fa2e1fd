#include "analyzer/results/frames/subtotal.h"

#include "analyzer/base/pack.h"

#include <math.h>

/* A member of struct figures, as so many int64_t. */
struct numbers {
	size_t offset;
	size_t count;
};

#define NUMBERS(member) \
	{ \
		offsetof(struct figures, member), sizeof(((struct figures *)0)->member) / (sizeof(int64_t)) \
	}

/* These, the flags and the buckets are all that adding changes. */
static const struct numbers numbers[] = {
	NUMBERS(profile.counters),
	NUMBERS(histogram_frames),
	NUMBERS(lacking_frames),
	NUMBERS(parts),
	NUMBERS(percentiles_ms[HISTOGRAM_FRAME]),
	NUMBERS(printed_ranges),
	NUMBERS(open_period.period),
	NUMBERS(open_period.frames),
	NUMBERS(open_period.earlier_ranges),
};

static void pack_numbers(GString *packed, const int64_t *values, size_t count)
{
	for (size_t i = 0; i < count; i++)
		pack_optional(packed, values[i]);
}

static void unpack_numbers(struct span *packed, int64_t *values, size_t count)
{
	for (size_t i = 0; i < count; i++)
		values[i] = unpack_optional(packed);
}

/* profile_pack() would not do: it is for one device's counts, and caps them. */
static void pack_figures(GString *packed, const struct figures *figures)
{
	const struct profile *profile = &figures->profile;
	for (const struct numbers *member = numbers; member < numbers + G_N_ELEMENTS(numbers); member++)
		pack_numbers(packed, G_STRUCT_MEMBER_P(figures, member->offset), member->count);
	pack_unsigned(packed, figures->known_figures);
	pack_unsigned(packed, figures->has_uneven_parts);
	pack_unsigned(packed, figures->open_period.follows_parts);
	pack_unsigned(packed, profile->has_timeline);
	pack_numbers(packed, profile->timeline, profile->has_timeline ? TIMELINE_COUNTER_COUNT : 0);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		const struct histogram *histogram = &profile->histograms[kind];
		size_t buckets = histogram->known ? (size_t)(histogram_slowest_bucket(histogram) + 1) : 0;
		pack_unsigned(packed, histogram->known);
		pack_unsigned(packed, buckets);
		pack_numbers(packed, histogram->frames, buckets);
	}
}

static void unpack_figures(struct span packed, struct figures *figures)
{
	struct profile *profile = &figures->profile;
	figures_init(figures);
	if (!packed.size)
		return;
	for (const struct numbers *member = numbers; member < numbers + G_N_ELEMENTS(numbers); member++)
		unpack_numbers(&packed, G_STRUCT_MEMBER_P(figures, member->offset), member->count);
	figures->known_figures = (unsigned)unpack_unsigned(&packed);
	figures->has_uneven_parts = unpack_unsigned(&packed);
	figures->open_period.follows_parts = unpack_unsigned(&packed);
	profile->has_timeline = unpack_unsigned(&packed);
	unpack_numbers(&packed, profile->timeline, profile->has_timeline ? TIMELINE_COUNTER_COUNT : 0);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		profile->histograms[kind].known = unpack_unsigned(&packed);
		uint64_t buckets = unpack_unsigned(&packed);
		unpack_numbers(&packed, profile->histograms[kind].frames, MIN(buckets, MAX_BUCKET_COUNT));
	}
}

static void keep_figures(struct subtotal *subtotal, const struct figures *figures)
{
	g_autoptr(GString) packed = g_string_sized_new(255);
	pack_figures(packed, figures);
	g_free((char *)subtotal->packed_figures.data);
	subtotal->packed_figures = (struct span){ g_memdup2(packed->str, packed->len), packed->len };
	subtotal->frames = figures_frames(figures);
	subtotal->janky_pct = figures_janky_pct(figures);
}

struct subtotal *subtotal_new(const char *name, int64_t day_unix_ms)
{
	struct subtotal *subtotal = g_new(struct subtotal, 1);
	*subtotal = (struct subtotal){ name, day_unix_ms, UNKNOWN, NAN };
	return subtotal;
}

void subtotal_free(void *pointer)
{
	struct subtotal *subtotal = pointer;
	g_free((char *)subtotal->packed_figures.data);
	g_free(subtotal);
}

void subtotal_add_printed(struct subtotal *subtotal, const struct printed_profile *part)
{
	if (!subtotal)
		return;
	struct figures figures;
	unpack_figures(subtotal->packed_figures, &figures);
	figures_add_printed(&figures, part);
	keep_figures(subtotal, &figures);
}

void subtotal_add_gain(struct subtotal *subtotal, const struct gain *gain)
{
	if (!subtotal)
		return;
	struct figures figures;
	unpack_figures(subtotal->packed_figures, &figures);
	figures_add_gain(&figures, gain);
	keep_figures(subtotal, &figures);
}

void subtotal_add_packed(struct subtotal *subtotal, struct span packed_profile)
{
	if (!subtotal)
		return;
	struct figures figures;
	unpack_figures(subtotal->packed_figures, &figures);
	figures_add_packed(&figures, packed_profile);
	keep_figures(subtotal, &figures);
}

struct figures subtotal_figures(const struct subtotal *subtotal)
{
	struct figures figures;
	unpack_figures(subtotal->packed_figures, &figures);
	figures_finish(&figures);
	return figures;
}
