#include "analyzer/rules/jank/timestats_rates.h"

#include <math.h>

int timestats_block_rate_hz(const char *window_id)
{
	struct span rest = span_of(window_id ?: "");
	int64_t rate_hz;
	return span_take_prefix(&rest, "displayRefreshRate=") && span_take_i64(&rest, &rate_hz)
		       ? (int)CLAMP(rate_hz, 0, INT16_MAX)
		       : 0;
}

/* The tally of the refreshes in "90fps=3700ms 59.94fps=297492ms". */
static GArray *refreshes_by_rate(struct span text)
{
	GArray *tally = rate_tally_new();
	for (struct span pair; (pair = span_take_word(&text)).size;) {
		char *end;
		double rate_hz = g_ascii_strtod(pair.data, &end);
		struct span rest = span_from(pair, (size_t)(end - pair.data));
		int64_t time_ms;
		if (rate_hz >= 1 && rate_hz <= INT16_MAX && span_take_prefix(&rest, "fps=") &&
		    span_take_i64(&rest, &time_ms) && time_ms > 0 && time_ms <= MAX_DEVICE_COUNT)
			rate_tally_add(tally, (int)lround(rate_hz), llround(rate_hz * (double)time_ms / 1000));
	}
	return tally;
}

void timestats_share_frames(const char *time_by_rate, int64_t frames, GArray *tally)
{
	g_autoptr(GArray) display = refreshes_by_rate(span_of(time_by_rate));
	const struct rate_frames *rates = (void *)display->data;
	double refreshes = 0;
	for (guint i = 0; i < display->len; i++)
		refreshes += (double)rates[i].frames;
	for (guint i = 0; i < display->len && frames > 0; i++)
		rate_tally_add(tally, rates[i].rate_hz, llround((double)frames * (double)rates[i].frames / refreshes));
}
