#include "analyzer/results/gate/subjects.h"

#include "analyzer/results/gate/observation.h"

enum {
	BYSTANDERS_NAMED = 5
};

bool app_is_bystander(const struct app *app, const GPtrArray *apps)
{
	for (guint i = 0; !app->key.labels.values[LABEL_PACKAGE] && i < apps->len; i++) {
		const struct app *other = apps->pdata[i];
		struct labels place = other->key.labels;
		place.values[LABEL_PACKAGE] = NULL;
		if (other->key.labels.values[LABEL_PACKAGE] && other->key.source == app->key.source &&
		    app_frames(other) && labels_compare(&place, &app->key.labels) == 0)
			return true;
	}
	return false;
}

void remark_on_bystanders(struct remarks *remarks, const GPtrArray *bystanders)
{
	g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
	g_autoptr(GString) names = g_string_new(NULL);
	for (guint i = 0; i < bystanders->len; i++) {
		const char *name = ((const struct app *)bystanders->pdata[i])->key.window_name ?: "unnamed processes";
		if (g_hash_table_add(seen, (char *)name) && g_hash_table_size(seen) <= BYSTANDERS_NAMED)
			g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
	}
	if (g_hash_table_size(seen) > BYSTANDERS_NAMED)
		g_string_append_printf(names, " and %u more", g_hash_table_size(seen) - BYSTANDERS_NAMED);
	if (bystanders->len)
		remark(remarks->cautions, "no-app", "What belongs to no app is not judged: %s.", names->str);
}
