#include "analyzer/results/series/bands.h"

#include <math.h>

/* Each column counts its frames in bins of equal ratio, so memory does not depend on the number of frames. */
#define LOWEST_MS 0.25
enum {
	BINS_PER_OCTAVE = 32,
	BIN_COUNT = 16 * BINS_PER_OCTAVE,
};

struct reduction {
	struct band *bands;
	uint32_t (*bins)[BIN_COUNT];
	size_t column_count;
	double length;
	double offset;
};

static void add_timing(double position, const struct timing *timing, void *context)
{
	struct reduction *reduction = context;
	double columns = (double)reduction->column_count;
	size_t column =
		(size_t)fmin(fmax((reduction->offset + position) / reduction->length * columns, 0), columns - 1);
	double duration_ms = ns_to_ms(timing->duration_ns);
	struct band *band = &reduction->bands[column];
	band->frames++;
	band->slowest_ms = MAX(band->slowest_ms, duration_ms);
	if (timing->is_janky)
		band->slowest_janky_ms = MAX(band->slowest_janky_ms, duration_ms);
	int bin = duration_ms > LOWEST_MS ? (int)(log2(duration_ms / LOWEST_MS) * BINS_PER_OCTAVE) : 0;
	reduction->bins[column][MIN(bin, BIN_COUNT - 1)]++;
}

static double percentile_ms(const struct band *band, const uint32_t *bins, int percent)
{
	int bin = 0;
	for (int64_t below = bins[0]; below * 100 < band->frames * percent && bin + 1 < BIN_COUNT;)
		below += bins[++bin];
	return fmin(LOWEST_MS * exp2((bin + 0.5) / BINS_PER_OCTAVE), band->slowest_ms);
}

struct band *bands_of(const struct session *sessions, size_t session_count, double length, size_t column_count)
{
	struct reduction reduction = { g_new0(struct band, column_count),
				       g_malloc0_n(column_count, sizeof *reduction.bins), column_count, length };
	for (size_t i = 0; i < session_count; i++) {
		reduction.offset = sessions[i].offset - sessions[0].offset;
		session_each_timing(&sessions[i], add_timing, &reduction);
	}
	for (size_t column = 0; column < column_count; column++) {
		struct band *band = &reduction.bands[column];
		band->p50_ms = percentile_ms(band, reduction.bins[column], 50);
		band->p90_ms = percentile_ms(band, reduction.bins[column], 90);
	}
	g_free(reduction.bins);
	return reduction.bands;
}
