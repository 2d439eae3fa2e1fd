#include "analyzer/results/report/best_source.h"

static bool share_labels(const struct app *a, const struct app *b)
{
	return labels_compare(&a->key.labels, &b->key.labels) == 0;
}

enum source best_source(const GPtrArray *apps, guint index, int64_t min_frames)
{
	while (index > 0 && share_labels(apps->pdata[index - 1], apps->pdata[index]))
		index--;
	const struct app *first = apps->pdata[index];
	bool is_for_gate = min_frames != FULLEST_SOURCE;
	int64_t frames[SOURCE_COUNT] = { 0 };
	for (; index < apps->len && share_labels(first, apps->pdata[index]); index++) {
		const struct app *app = apps->pdata[index];
		enum source source = app->key.source;
		if (is_for_gate && (app_frames(app) >= MAX(min_frames, 1) || app->measurements->len))
			return source;
		if (is_for_gate)
			frames[source] = MAX(frames[source], app_frames(app));
		else if (source != SOURCE_MACROBENCHMARK)
			frames[source] += app_frames(app);
	}
	enum source best = first->key.source;
	for (enum source source = 0; source < SOURCE_COUNT; source++)
		if (frames[source] / (is_for_gate ? 1 : 2) > frames[best] || (frames[source] && !frames[best]))
			best = source;
	return best;
}
