#include "analyzer/ingest/retention.h"

enum {
	MAX_AGE_DIGITS = 6
};

int64_t cutoff_unix_ms(const char *text, int64_t now_unix_ms)
{
	static const char units[] = "hdw";
	static const int64_t unit_ms[] = { MS_PER_DAY / 24, MS_PER_DAY, 7 * MS_PER_DAY };
	size_t digits = strspn(text, "0123456789");
	const char *unit = text[digits] && !text[digits + 1] ? strchr(units, text[digits]) : NULL;
	if (unit && digits && digits <= MAX_AGE_DIGITS)
		return now_unix_ms - g_ascii_strtoll(text, NULL, 10) * unit_ms[unit - units];
	g_autofree char *midnight = g_strconcat(text, "T00:00:00Z", NULL);
	g_autoptr(GDateTime) date =
		strlen(text) == strlen("2026-03-10") ? g_date_time_new_from_iso8601(midnight, NULL) : NULL;
	return date ? 1000 * g_date_time_to_unix(date) : UNKNOWN;
}

GArray *expired_runs(const GArray *runs, char *const *patterns, struct retention retention)
{
	GArray *expired = g_array_new(false, false, sizeof(struct run));
	int64_t newer = 0;
	for (guint i = runs->len; i-- > 0;) {
		const struct run *run = &g_array_index(runs, struct run, i);
		bool is_recent = is_known(retention.since_unix_ms) && run->time_unix_ms >= retention.since_unix_ms;
		if (patterns_allow(patterns, run->name) && newer++ >= retention.newest_runs && !is_recent)
			g_array_prepend_vals(expired, run, 1);
	}
	return expired;
}
