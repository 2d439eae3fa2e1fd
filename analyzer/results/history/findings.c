#include "analyzer/results/history/findings.h"

#include "analyzer/base/names.h"

enum {
	MAIN_SERIES_COUNT = 2
};

const char *watch_kind_key(enum watch_kind kind)
{
	static const char *const keys[WATCH_KIND_COUNT] = { "new", "open", "creep", "missing", "fixed" };
	return keys[kind];
}

GPtrArray *cell_main_series(const struct watch_cell *cell)
{
	GPtrArray *shown = g_ptr_array_new();
	FOR_EACH_POINTER(struct watched_series, watched, cell->series) {
		const struct watched_series *first = shown->len ? shown->pdata[0] : watched;
		if (shown->len < MAIN_SERIES_COUNT && watched->subject == first->subject &&
		    point_at(watched->series, watched->series->points->len - 1)->run == cell->last_run)
			g_ptr_array_add(shown, watched);
	}
	return shown;
}

enum watch_kind cell_kind(const struct watch_cell *cell)
{
	if (cell_is_missing(cell))
		return WATCH_MISSING;
	for (enum watch_kind kind = 0; kind < WATCH_MISSING; kind++)
		if (cell->has_kind[kind])
			return kind;
	return WATCH_KIND_COUNT;
}

static void finding_free(void *pointer)
{
	struct watch_finding *finding = pointer;
	g_ptr_array_unref(finding->devices);
	g_array_unref(finding->parts);
	g_free(finding);
}

static struct watch_finding *add_finding(struct watch *watch, struct watch_finding start)
{
	const struct run *end = (const struct run *)watch->runs->data + watch->runs->len;
	start.devices = g_ptr_array_new();
	start.parts = g_array_new(false, false, sizeof(struct finding_part));
	start.run_count = (size_t)((start.undone_run ?: end) - start.run);
	struct watch_finding *finding = g_memdup2(&start, sizeof start);
	g_ptr_array_add(watch->findings, finding);
	watch->counts[start.kind]++;
	return finding;
}

static void add_device(struct watch_finding *finding, const char *device)
{
	if (!g_ptr_array_find(finding->devices, device, NULL))
		g_ptr_array_add(finding->devices, (void *)device);
}

/* A shift, with the cell and the series that have it. */
struct sighting {
	struct finding_part part;
	struct watch_cell *cell;
	struct watched_series *watched;
};

static int by_size(const void *a_part, const void *b_part)
{
	double a = ((const struct finding_part *)a_part)->shift->margins;
	double b = ((const struct finding_part *)b_part)->shift->margins;
	return (a < b) - (a > b);
}

static enum watch_kind kind_of(const struct sighting *sighting, const struct run *run)
{
	switch (sighting->part.shift->kind) {
	case SHIFT_NEW: /* it is no news if later runs have not measured it */
		return run == sighting->cell->last_run && !cell_is_missing(sighting->cell) ? WATCH_NEW : WATCH_OPEN;
	case SHIFT_OPEN:
		return WATCH_OPEN;
	case SHIFT_CREEP:
		return WATCH_CREEP;
	default:
		return WATCH_FIXED;
	}
}

static bool is_same_change(const struct watch_finding *finding, const struct watch_finding *other,
			   const struct finding_part *part)
{
	if (finding->kind != other->kind)
		return false;
	if (finding->kind == WATCH_NEW || finding->kind == WATCH_CREEP)
		return true;
	const struct history_series *series = part->watched->series;
	size_t index = part->shift->index;
	if (finding->run < point_at(series, index - MIN(index, NEARBY_RUNS))->run ||
	    finding->run > point_at(series, MIN(index + NEARBY_RUNS, series->points->len - 1))->run)
		return false;
	FOR_EACH(const struct finding_part, earlier, finding->parts)
		if (earlier->watched == part->watched)
			return false;
	return true;
}

/* The largest shift of a change is met first, and so gives the finding its runs. */
static void add_sighting(struct watch *watch, const struct watch_row *row, guint first_of_row,
			 const struct sighting *sighting)
{
	const struct history_series *series = sighting->part.watched->series;
	const struct shift *shift = sighting->part.shift;
	const struct run *run = point_at(series, shift->index)->run;
	struct watch_finding own = {
		kind_of(sighting, run),
		row,
		row->key->labels.values[LABEL_PACKAGE],
		.run = run,
		.previous_run = point_at(series, shift->index - 1)->run,
		.undone_run = shift->kind == SHIFT_FIXED ? point_at(series, shift->undone_index)->run : NULL,
	};
	struct watch_finding *finding = NULL;
	for (guint i = first_of_row; !finding && i < watch->findings->len; i++)
		if (is_same_change(watch->findings->pdata[i], &own, &sighting->part))
			finding = watch->findings->pdata[i];
	finding = finding ?: add_finding(watch, own);
	if (own.kind == WATCH_CREEP && own.run < finding->run) { /* its start is uncertain, so give the widest range */
		finding->run_count += (size_t)(finding->run - own.run);
		finding->run = own.run;
		finding->previous_run = own.previous_run;
	}
	g_array_append_val(finding->parts, sighting->part);
	add_device(finding, sighting->cell->device);
	sighting->cell->has_kind[own.kind] = sighting->watched->has_kind[own.kind] = true;
}

static void add_shifts(struct watch *watch, const struct watch_row *row)
{
	g_autoptr(GArray) sightings = g_array_new(false, false, sizeof(struct sighting));
	for (struct watch_cell *cell = row->cells; cell < row->cells + watch->devices->len; cell++)
		FOR_EACH_POINTER(struct watched_series, watched, cell->series)
			FOR_EACH(const struct shift, shift, watched->shifts)
				g_array_append_vals(sightings, &(struct sighting){ { watched, shift }, cell, watched },
						    1);
	g_array_sort(sightings, by_size);
	guint first_of_row = watch->findings->len;
	FOR_EACH(const struct sighting, sighting, sightings)
		add_sighting(watch, row, first_of_row, sighting);
}

/* Adds the device to the finding since `first` that lacks the same runs, or to a new one. */
static void add_missing(struct watch *watch, guint first, struct watch_finding own, const char *device)
{
	struct watch_finding *finding = NULL;
	for (guint i = first; !finding && i < watch->findings->len; i++)
		if (((struct watch_finding *)watch->findings->pdata[i])->previous_run == own.previous_run)
			finding = watch->findings->pdata[i];
	own.kind = WATCH_MISSING;
	own.run = own.previous_run + 1;
	finding = finding ?: add_finding(watch, own);
	finding->package = finding->package == own.package ? own.package : NULL;
	add_device(finding, device);
}

/* Returns the device's last run if all that it ran is missing, and else NULL. */
static const struct run *add_missing_device(struct watch *watch, guint first, guint column)
{
	struct watch_finding own = { 0 };
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
		const struct watch_cell *cell = &row->cells[column];
		const char *package = row->key->labels.values[LABEL_PACKAGE];
		if (!cell->last_run)
			continue;
		if (!cell_is_missing(cell))
			return NULL;
		own.package = !own.previous_run || own.package == package ? package : NULL;
		own.previous_run = own.previous_run ? MAX(own.previous_run, cell->last_run) : cell->last_run;
	}
	add_missing(watch, first, own, watch->devices->pdata[column]);
	return own.previous_run;
}

static void add_all_missing(struct watch *watch)
{
	guint device_count = watch->devices->len;
	g_autofree const struct run **gone_after = g_new0(const struct run *, device_count);
	guint first = watch->findings->len;
	for (guint column = 0; column < device_count; column++)
		gone_after[column] = add_missing_device(watch, first, column);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
		first = watch->findings->len;
		for (guint column = 0; column < device_count; column++) {
			const struct watch_cell *cell = &row->cells[column];
			struct watch_finding own = { .row = row,
						     .package = row->key->labels.values[LABEL_PACKAGE],
						     .previous_run = cell->last_run };
			if (cell_is_missing(cell) && cell->last_run != gone_after[column])
				add_missing(watch, first, own, cell->device);
		}
	}
}

/* Within a kind, the largest change leads; of what is missing or fixed, the latest. */
static int by_urgency(const void *a_pointer, const void *b_pointer)
{
	const struct watch_finding *a = *(void *const *)a_pointer;
	const struct watch_finding *b = *(void *const *)b_pointer;
	if (a->kind != b->kind)
		return compare_i64(a->kind, b->kind);
	if (a->kind < WATCH_MISSING)
		return by_size(a->parts->data, b->parts->data);
	return compare_i64((b->undone_run ?: b->run) - (a->undone_run ?: a->run), 0);
}

void gather_findings(struct watch *watch)
{
	watch->findings = g_ptr_array_new_with_free_func(finding_free);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows)
		add_shifts(watch, row);
	add_all_missing(watch);
	FOR_EACH_POINTER(struct watch_finding, finding, watch->findings)
		g_ptr_array_sort(finding->devices, name_pointer_compare);
	g_ptr_array_sort(watch->findings, by_urgency);
}
