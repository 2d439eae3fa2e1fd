#include "reports/text/histogram.h"

#include "analyzer/base/phrase.h"
#include "reports/table.h"

enum {
	LONGEST_BAR = 32,
	BAND_COUNT = 7,
};

/* Each is the start of one of Android's buckets, near the intervals of 120, 90, 60 and 30 Hz. */
static const int frame_band_starts_ms[BAND_COUNT] = { 0, 8, 11, 17, 34, 100, 700 };

/* Present intervals gather at those of 120, 90, 60, 30 and 20 Hz, so these lie between them. */
static const int present_band_starts_ms[BAND_COUNT] = { 0, 10, 14, 20, 39, 83, 951 };

void write_text_histogram(const struct page *page, const struct profile *profile, int indent)
{
	enum histogram_kind kind = profile_histogram_kind(profile);
	const struct histogram *histogram = &profile->histograms[kind];
	const int *band_starts_ms = kind == HISTOGRAM_PRESENT ? present_band_starts_ms : frame_band_starts_ms;
	int64_t frames[BAND_COUNT] = { 0 };
	int64_t most = 0;
	size_t band_count = 0;
	for (int bucket = 0, band = 0; bucket < bucket_scales[kind].count; bucket++) {
		if (band + 1 < BAND_COUNT && bucket_scales[kind].low_ms(bucket) >= band_starts_ms[band + 1])
			band++;
		frames[band] += histogram->frames[bucket];
		most = MAX(most, frames[band]);
		band_count = frames[band] ? (size_t)band + 1 : band_count;
	}

	AUTO_FREE(table) table = table_new();
	table_column(table, "", ALIGN_RIGHT);
	table_column(table, "", ALIGN_RIGHT);
	table_column(table, "", ALIGN_LEFT);
	size_t first_band = 0;
	while (kind == HISTOGRAM_PRESENT && first_band < band_count && !frames[first_band])
		first_band++; /* most are shorter than the display can show */
	for (size_t band = first_band; band < band_count; band++) {
		bool is_open = band + 1 == BAND_COUNT;
		table_cell(table,
			   is_open ? phrase_printf("%d+ ms", band_starts_ms[band]).text
				   : phrase_printf("%d-%d ms", band_starts_ms[band], band_starts_ms[band + 1]).text);
		table_cell(table, phrase_count(frames[band]).text);
		g_autofree char *bar =
			g_strnfill((gsize)(LONGEST_BAR * (double)frames[band] / (double)most + 0.5), '#');
		table_cell(table, *bar || !frames[band] ? bar : ".");
	}
	table_write(table, page, indent);
}
