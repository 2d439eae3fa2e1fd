#include "analyzer/results/gate/capture_names.h"

#include "analyzer/results/frames/app.h"

static const char *extension_of(const char *path)
{
	return strrchr(strrchr(path, '/') ?: path, '.') ?: "";
}

/* Replaces each number by #, so "run12" gives "run#". */
static char *shape_of(const char *iteration)
{
	GString *shape = g_string_new(NULL);
	for (const char *at = iteration ?: ""; *at; at++)
		if (!g_ascii_isdigit(*at) || !g_ascii_isdigit(at[1]))
			g_string_append_c(shape, g_ascii_isdigit(*at) ? '#' : *at);
	return g_string_free(shape, false);
}

static bool is_numbered(const char *iteration)
{
	return iteration && strpbrk(iteration, G_CSET_DIGITS);
}

struct capture_names capture_names_of(const GPtrArray *apps)
{
	struct capture_names names = { g_hash_table_new(g_str_hash, g_str_equal),
				       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
	FOR_EACH_POINTER(const struct app, app, apps) {
		const char *iteration = app->key.labels.values[LABEL_ITERATION];
		g_hash_table_add(names.extensions, (char *)extension_of(app->capture->path));
		g_hash_table_add(names.iteration_shapes, shape_of(iteration));
		names.are_numbered |= is_numbered(iteration);
	}
	return names;
}

void capture_names_clear(struct capture_names *names)
{
	g_hash_table_unref(names->extensions);
	g_hash_table_unref(names->iteration_shapes);
}

bool is_named_like_capture(const struct capture_names *names, const struct attempt *attempt)
{
	const char *iteration = attempt->labels.values[LABEL_ITERATION];
	g_autofree char *shape = shape_of(iteration);
	bool has_shape = g_hash_table_contains(names->iteration_shapes, shape);
	bool has_extension = !g_hash_table_size(names->extensions) ||
			     g_hash_table_contains(names->extensions, extension_of(attempt->path));
	bool may_be_iteration = has_shape || is_numbered(iteration) || !names->are_numbered;
	switch (attempt->result) {
	case ATTEMPT_DATA:
		return iteration && has_shape;
	case ATTEMPT_UNRECOGNISED:
		return iteration && has_shape && has_extension;
	case ATTEMPT_EMPTY:
		return may_be_iteration && has_extension;
	default:
		return may_be_iteration;
	}
}
