#include "analyzer/results/report/peers.h"

bool apps_are_peers(const struct app *a, const struct app *b)
{
	return a->key.source == b->key.source &&
	       a->key.labels.values[LABEL_PACKAGE] == b->key.labels.values[LABEL_PACKAGE];
}

static int64_t frames_at(const GPtrArray *apps, guint index)
{
	return figures_frames(&((const struct app *)apps->pdata[index])->headline);
}

GPtrArray *peers_of(const struct report *report, const struct app *app, app_filter *is_wanted, guint limit,
		    guint *left_out)
{
	GPtrArray *peers = g_ptr_array_new();
	*left_out = 0;
	for (guint i = 0; i < report->apps->len; i++) {
		if (!apps_are_peers(app, report->apps->pdata[i]) || !is_wanted(report->apps->pdata[i]))
			continue;
		g_ptr_array_add(peers, report->apps->pdata[i]);
		if (peers->len <= limit)
			continue;
		guint smallest = 0;
		for (guint peer = 1; peer < peers->len; peer++)
			if (frames_at(peers, peer) < frames_at(peers, smallest))
				smallest = peer;
		g_ptr_array_remove_index(peers, smallest);
		++*left_out;
	}
	return peers;
}
