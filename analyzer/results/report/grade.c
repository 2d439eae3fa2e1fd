#include "analyzer/results/report/grade.h"

#include "analyzer/results/report/ranking.h"

#include <math.h>

enum {
	SMOOTH_BELOW_PCT = 1,
	JANKY_FROM_PCT = 5,
};

static bool finds(const struct diagnosis *diagnosis, const char *key)
{
	for (size_t i = 0; i < diagnosis->count; i++)
		if (strcmp(diagnosis->findings[i].key, key) == 0)
			return true;
	return false;
}

enum grade grade_of(const struct app *app, const struct diagnosis *diagnosis)
{
	double janky_pct = figures_janky_pct(&app->headline);
	if (figures_frozen(&app->headline) > 0)
		return GRADE_JANKY;
	if (finds(diagnosis, "smooth"))
		return GRADE_SMOOTH;
	if (finds(diagnosis, "too-few-frames") || (isnan(janky_pct) && !diagnosis->count))
		return GRADE_UNJUDGED;
	if (janky_pct >= JANKY_FROM_PCT)
		return GRADE_JANKY;
	/* Traces and benchmarks have no diagnosis to call them smooth. */
	bool has_hitch = app->rows.worst_count && app->rows.worst[0].timing.duration_ns >= HITCH_NS;
	if (diagnosis->count || has_hitch || janky_pct >= SMOOTH_BELOW_PCT)
		return GRADE_UNEVEN;
	return app_frames(app) < TINY_ENTRY_FRAMES ? GRADE_UNJUDGED : GRADE_SMOOTH;
}
