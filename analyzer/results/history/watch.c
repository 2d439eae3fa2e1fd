#include "analyzer/results/history/watch.h"

#include "analyzer/base/names.h"
#include "analyzer/results/history/steps.h"
#include "analyzer/rules/stats/device_shifts.h"
#include "analyzer/rules/stats/listed_steps.h"
#include "analyzer/rules/stats/median.h"

/* One metric of one row, from one source, over the devices that have it. */
struct group {
	GPtrArray *watched; /* of struct watched_series */
	GArray *devices;    /* of struct device_series, one for each of those */
};

static int by_row(const void *a_key, const void *b_key)
{
	const struct app_key *a = a_key;
	const struct app_key *b = b_key;
	return name_compare(a->labels.values[LABEL_PACKAGE], b->labels.values[LABEL_PACKAGE]) ?:
	       name_compare(a->window_name, b->window_name) ?:
	       name_compare(a->labels.values[LABEL_SCENARIO], b->labels.values[LABEL_SCENARIO]);
}

static void watched_free(void *pointer)
{
	struct watched_series *watched = pointer;
	g_array_unref(watched->shifts);
	g_array_unref(watched->steps);
	g_free(watched);
}

static struct watch_row *row_new(const struct watch *watch, const struct app_key *key)
{
	struct watch_row *row = g_new(struct watch_row, 1);
	*row = (struct watch_row){ key, g_new(struct watch_cell, watch->devices->len) };
	for (guint i = 0; i < watch->devices->len; i++)
		row->cells[i] =
			(struct watch_cell){ watch->devices->pdata[i], g_ptr_array_new_with_free_func(watched_free) };
	return row;
}

static gboolean add_row(G_GNUC_UNUSED void *key, void *row, void *rows)
{
	g_ptr_array_add(rows, row);
	return false;
}

static void lay_out_grid(struct watch *watch)
{
	FOR_EACH_POINTER(const struct history_subject, subject, watch->history->subjects)
		if (!g_ptr_array_find(watch->devices, subject->key.labels.values[LABEL_DEVICE], NULL))
			g_ptr_array_add(watch->devices, (void *)subject->key.labels.values[LABEL_DEVICE]);
	g_ptr_array_sort(watch->devices, name_pointer_compare);
	g_autoptr(GTree) rows = g_tree_new(by_row);
	FOR_EACH_POINTER(const struct history_subject, subject, watch->history->subjects) {
		struct watch_row *row = g_tree_lookup(rows, &subject->key);
		if (!row)
			g_tree_insert(rows, (void *)&subject->key, row = row_new(watch, &subject->key));
		guint column = 0;
		g_ptr_array_find(watch->devices, subject->key.labels.values[LABEL_DEVICE], &column);
		FOR_EACH(struct history_series, series, subject->series) {
			struct watched_series *watched =
				g_memdup2(&(struct watched_series){ subject, series }, sizeof *watched);
			g_ptr_array_add(row->cells[column].series, watched);
			g_hash_table_insert(watch->by_series, series, watched);
		}
	}
	g_tree_foreach(rows, add_row, watch->rows);
}

/* Some labs make a run for each device, or run a scenario weekly. A cell is missing only once it is overdue. */
static void take_attendance(struct watch *watch, struct watch_cell *cell)
{
	g_autofree bool *is_measured = g_new0(bool, watch->runs->len);
	FOR_EACH_POINTER(const struct watched_series, watched, cell->series)
		FOR_EACH(const struct history_point, point, watched->series->points)
			is_measured[run_position(watch, point->run)] = true;
	g_autofree double *gaps = g_new(double, watch->runs->len);
	size_t gap_count = 0;
	FOR_EACH(const struct run, run, watch->runs) {
		if (!is_measured[run_index])
			continue;
		if (cell->last_run)
			gaps[gap_count++] = (double)(run - cell->last_run);
		cell->last_run = run;
	}
	double runs_since = (double)(watch->runs->len - 1 - run_position(watch, cell->last_run));
	cell->has_kind[WATCH_MISSING] = runs_since >= (gap_count ? sorted_median(gaps, gap_count) : 1);
	watch->young_cells += gap_count < MIN_RUNS_BEFORE && !cell_is_missing(cell);
}

static enum series_nature nature_of(const struct quantity *quantity)
{
	if (quantity->test_scale.counts_rare_events && quantity->kind == QUANTITY_EVENTS &&
	    quantity->figure == EVENT_FIGURE_ANRS)
		return SERIES_FAULTS;
	bool is_count = quantity->test_scale.transform == TRANSFORM_LINEAR && !*quantity->unit &&
			quantity->kind != QUANTITY_MEASUREMENT && !quantity->test_scale.is_higher_better;
	return is_count ? SERIES_COUNTED : SERIES_MEASURED;
}

static struct device_series device_series_of(const struct watch *watch, const struct history_series *series)
{
	struct datum *data = g_new(struct datum, series->points->len);
	size_t *run_numbers = g_new(size_t, series->points->len);
	FOR_EACH(const struct history_point, point, series->points) {
		data[point_index] = point->datum;
		run_numbers[point_index] = run_position(watch, point->run);
	}
	return (struct device_series){
		{ &series->quantity.test_scale, nature_of(&series->quantity), data, series->points->len }, run_numbers
	};
}

static void device_series_clear(void *pointer)
{
	struct device_series *device = pointer;
	g_free((void *)device->series.data);
	g_free((void *)device->run_numbers);
}

static void group_clear(void *pointer)
{
	struct group *group = pointer;
	g_ptr_array_unref(group->watched);
	g_array_unref(group->devices);
}

static struct group *group_for(GArray *groups, guint first_of_row, const struct watched_series *watched)
{
	for (guint i = first_of_row; i < groups->len; i++) {
		struct group *group = &g_array_index(groups, struct group, i);
		const struct watched_series *member = group->watched->pdata[0];
		if (member->subject->key.source == watched->subject->key.source &&
		    strcmp(member->series->quantity.key, watched->series->quantity.key) == 0)
			return group;
	}
	struct group group = { g_ptr_array_new(),
			       array_new_with_clear(sizeof(struct device_series), device_series_clear) };
	g_array_append_val(groups, group);
	return &g_array_index(groups, struct group, groups->len - 1);
}

static GArray *groups_of(const struct watch *watch)
{
	GArray *groups = array_new_with_clear(sizeof(struct group), group_clear);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
		guint first_of_row = groups->len;
		for (guint column = 0; column < watch->devices->len; column++) {
			FOR_EACH_POINTER(struct watched_series, watched, row->cells[column].series) {
				struct group *group = group_for(groups, first_of_row, watched);
				struct device_series device = device_series_of(watch, watched->series);
				g_ptr_array_add(group->watched, watched);
				g_array_append_val(group->devices, device);
			}
		}
	}
	return groups;
}

static bool is_of_events(const struct group *group)
{
	return g_array_index(group->devices, struct device_series, 0).series.nature != SERIES_MEASURED;
}

/* Counts of events are a family of their own, so that watching them costs the other metrics no power. */
static void find_all_shifts(const struct watch *watch)
{
	g_autoptr(GArray) groups = groups_of(watch);
	size_t tests[2] = { 0 };
	FOR_EACH(const struct group, group, groups)
		tests[is_of_events(group)] += count_device_tests((void *)group->devices->data, group->devices->len);
	FOR_EACH(const struct group, group, groups) {
		find_device_shifts((void *)group->devices->data, group->devices->len, tests[is_of_events(group)]);
		FOR_EACH(const struct device_series, device, group->devices) {
			struct watched_series *watched = group->watched->pdata[device_index];
			size_t first = device->level.first;
			size_t count = device->level.end - first;
			watched->shifts = device->shifts;
			watched->steps = list_steps(&device->series, device->shifts);
			watched->level =
				moments_of(device->series.test_scale->transform, device->series.data + first, count)
					.typical;
			watched->level_is_lower_bound = points_have_lower_bound(watched->series, first, count);
		}
	}
}

struct watch *watch_build(const struct history *history)
{
	struct watch *watch = g_new(struct watch, 1);
	*watch = (struct watch){ history, history->runs, g_ptr_array_new(), g_ptr_array_new(),
				 .by_series = g_hash_table_new(NULL, NULL) };
	lay_out_grid(watch);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
		for (struct watch_cell *cell = row->cells; cell < row->cells + watch->devices->len; cell++) {
			if (!cell->series->len)
				continue;
			take_attendance(watch, cell);
			watch->present_cells += !cell_is_missing(cell);
		}
	}
	find_all_shifts(watch);
	gather_findings(watch);
	bool is_incomplete = watch->young_cells == watch->present_cells;
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings)
		is_incomplete |= finding->kind == WATCH_MISSING && finding->run_count == 1;
	watch->outcome = watch->counts[WATCH_NEW] ? GATE_FAILED : is_incomplete ? GATE_INCOMPLETE : GATE_PASSED;
	return watch;
}

void watch_free(struct watch *watch)
{
	g_ptr_array_unref(watch->findings);
	FOR_EACH_POINTER(struct watch_row, row, watch->rows) {
		for (guint i = 0; i < watch->devices->len; i++)
			g_ptr_array_unref(row->cells[i].series);
		g_free(row->cells);
		g_free(row);
	}
	g_hash_table_unref(watch->by_series);
	g_ptr_array_unref(watch->rows);
	g_ptr_array_unref(watch->devices);
	g_free(watch);
}
