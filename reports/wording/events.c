#include "reports/wording/events.h"

struct phrase local_time_phrase(struct log_time time, enum time_precision precision)
{
	struct phrase minute = phrase_time(time.local_ms);
	const char *shown = minute.text + (time.has_year ? 0 : MIN(strlen("2026-"), strlen(minute.text)));
	return precision == TO_THE_MINUTE ? phrase_printf("%s", shown)
					  : phrase_printf("%s:%02d", shown, (int)(ABS(time.local_ms) / 1000 % 60));
}

struct log_time stall_time(const struct stall *stall)
{
	return (struct log_time){ stall->axis == AXIS_LOCAL ? stall->moment : UNKNOWN, stall->has_year };
}

struct phrase ranking_basis(const struct ranking *ranking)
{
	const struct recent_days *days = ranking->recent;
	if (!days)
		return phrase_printf("janky frames");
	const char *remark = ", the last days of the bugreport";
	for (guint i = 0; i < ranking->ranked->len; i++)
		if (((const struct app *)ranking->ranked->pdata[i])->key.source == SOURCE_GFXINFO)
			remark = "; gfxinfo's are since their process started";
	if (days->first_unix_ms == days->last_unix_ms)
		return phrase_printf("janky frames on %s UTC%s", phrase_day(days->last_unix_ms).text, remark);
	return phrase_printf("janky frames from %s to %s UTC%s", phrase_day(days->first_unix_ms).text,
			     phrase_day(days->last_unix_ms).text, remark);
}
