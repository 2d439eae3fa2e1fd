#include "analyzer/results/catalog/view_rows.h"

#include "analyzer/base/error.h"
#include "analyzer/store/query.h"

enum {
	WINDOW_COLUMN = LABEL_COUNT,
	FILTER_COUNT,
	ABSENT = -1,
};

struct view_filter {
	struct row_sink sink;
	struct row_sink *next;
	char *const *patterns[FILTER_COUNT];
	int columns[FILTER_COUNT];
	int64_t row_count;
};

static bool take_columns(struct row_sink *sink, const char *const *names, size_t count)
{
	struct view_filter *filter = (struct view_filter *)sink;
	for (int i = 0; i < FILTER_COUNT; i++) {
		filter->columns[i] = ABSENT;
		for (size_t column = 0; column < count; column++)
			if (strcmp(names[column], i == WINDOW_COLUMN ? "window_name" : label_name((enum label)i)) == 0)
				filter->columns[i] = (int)column;
	}
	return filter->next->columns(filter->next, names, count);
}

/* A CPU sample has no package, so selecting a package keeps it. */
static bool take_row(struct row_sink *sink, const struct value *values)
{
	struct view_filter *filter = (struct view_filter *)sink;
	for (int i = 0; i < FILTER_COUNT; i++) {
		const struct value *value = filter->columns[i] == ABSENT ? NULL : &values[filter->columns[i]];
		if (value && !patterns_allow(filter->patterns[i], value->type == VALUE_TEXT ? value->text : NULL))
			return true;
	}
	filter->row_count++;
	return filter->next->row(filter->next, values);
}

int64_t send_view_rows(const struct catalog *catalog, const char *view, struct row_sink *sink, GError **error)
{
	if (catalog->selection->versions || catalog->selection->days) {
		gfx_fail(error, GFX_ERROR_USAGE,
			 "--version-code and --day do not apply to tables; select those rows with `gfxreport query`");
		return -1;
	}
	struct view_filter filter = { { take_columns, take_row },
				      sink,
				      .patterns[WINDOW_COLUMN] = catalog->selection->windows };
	for (int label = LABEL_DEVICE; label < LABEL_COUNT; label++)
		filter.patterns[label] = catalog->selection->patterns[label];
	g_autoptr(GPtrArray) runs = g_ptr_array_new();
	for (guint i = 0; i < catalog->runs->len; i++)
		g_ptr_array_add(runs, (void *)g_array_index(catalog->runs, struct run, i).name);
	return store_query_view(catalog->store, view, runs, &filter.sink, error) ? filter.row_count : -1;
}
