#include "reports/text/histogram.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/series/buckets.h"
#include "reports/page/table.h"

enum {
	LONGEST_BAR = 32
};

void write_text_histogram(const struct page *page, const struct profile *profile, int indent)
{
	struct coarse_histogram coarse = coarse_histogram_of(profile);
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_RIGHT, "", "", NULL);
	table_column(table, "", ALIGN_LEFT);
	for (size_t i = coarse.first; i < coarse.end; i++) {
		int64_t frames = coarse.frames[i];
		table_cell(table,
			   i + 1 == COARSE_BUCKET_COUNT
				   ? phrase_printf("%d+ ms", coarse.starts_ms[i]).text
				   : phrase_printf("%d-%d ms", coarse.starts_ms[i], coarse.starts_ms[i + 1]).text);
		table_cell(table, phrase_count(frames).text);
		g_autofree char *bar =
			g_strnfill((gsize)(LONGEST_BAR * (double)frames / (double)coarse.most_frames + 0.5), '#');
		table_cell(table, *bar || !frames ? bar : ".");
	}
	table_write(table, page, indent);
}
