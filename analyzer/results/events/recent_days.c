#include "analyzer/results/events/recent_days.h"

#include "analyzer/results/events/device.h"

static bool has_days_of(const struct app *app, const struct device_events *device)
{
	return device->bugreport && app->key.source == SOURCE_GRAPHICSSTATS && app->subtotals->len &&
	       is_known(((const struct subtotal *)app->subtotals->pdata[0])->day_unix_ms) &&
	       app->capture->run_id == device->run->id && app->capture->labels.values[LABEL_DEVICE] == device->device;
}

/* Returns the last day with frames up to the report, or the last of all if a wrong clock leaves none before it. */
static int64_t last_day_of(const GPtrArray *apps, const struct device_events *device)
{
	int64_t last_ms = UNKNOWN;
	int64_t last_before_report_ms = UNKNOWN;
	FOR_EACH_POINTER(const struct app, app, apps) {
		for (guint day = 0; has_days_of(app, device) && day < app->subtotals->len; day++) {
			const struct subtotal *subtotal = app->subtotals->pdata[day];
			if (subtotal->frames <= 0)
				continue;
			last_ms = MAX(last_ms, subtotal->day_unix_ms);
			if (subtotal->day_unix_ms <= device->report_time.local_ms + MS_PER_DAY)
				last_before_report_ms = MAX(last_before_report_ms, subtotal->day_unix_ms);
		}
	}
	return known_or(last_before_report_ms, last_ms);
}

static struct app *cut_to_days(const struct app *app, int64_t last_day_ms, struct recent_days *recent)
{
	struct app *copy = g_memdup2(app, sizeof *app);
	figures_init(&copy->headline);
	FOR_EACH_POINTER(const struct subtotal, subtotal, app->subtotals) {
		if (subtotal->day_unix_ms > last_day_ms ||
		    subtotal->day_unix_ms <= last_day_ms - RECENT_DAYS * MS_PER_DAY || subtotal->frames <= 0)
			continue;
		struct figures day = subtotal_figures(subtotal);
		profile_add(&copy->headline.profile, &day.profile);
		copy->headline.histogram_frames += day.histogram_frames;
		recent->first_unix_ms = MIN(known_or(recent->first_unix_ms, INT64_MAX), subtotal->day_unix_ms);
		recent->last_unix_ms = MAX(recent->last_unix_ms, subtotal->day_unix_ms);
	}
	figures_finish(&copy->headline);
	return copy;
}

struct recent_days recent_days_of(const GPtrArray *apps, const GPtrArray *devices)
{
	struct recent_days recent = { UNKNOWN, UNKNOWN, g_hash_table_new_full(NULL, NULL, NULL, g_free) };
	FOR_EACH_POINTER(const struct device_events, device, devices) {
		int64_t last_day_ms = device->bugreport ? last_day_of(apps, device) : UNKNOWN;
		for (guint i = 0; is_known(last_day_ms) && i < apps->len; i++)
			if (has_days_of(apps->pdata[i], device))
				g_hash_table_insert(recent.entries, apps->pdata[i],
						    cut_to_days(apps->pdata[i], last_day_ms, &recent));
	}
	return recent;
}

void recent_days_clear(struct recent_days *recent)
{
	g_hash_table_unref(recent->entries);
}
