#include "reports/wording/watch.h"

#include "reports/wording/gate.h"
#include "reports/wording/runs.h"

#include <math.h>

enum {
	MOST_NAMED_DEVICES = 4
};

const char *watch_kind_title(enum watch_kind kind)
{
	static const char *const titles[WATCH_KIND_COUNT] = { "NEW", "OPEN", "CREEP", "MISSING", "FIXED" };
	return titles[kind];
}

const char *cell_mark(const struct watch_cell *cell)
{
	return cell_kind(cell) < WATCH_KIND_COUNT ? watch_kind_title(cell_kind(cell)) : NULL;
}

char *watch_headline(const struct watch *watch)
{
	GString *text = g_string_new(NULL);
	g_string_printf(text, "%s up to %s: ", phrase_plural(watch->runs->len, "run").text,
			g_array_index(watch->runs, struct run, watch->runs->len - 1).name);
	if (watch->counts[WATCH_NEW])
		g_string_append_printf(text, "%zu new", watch->counts[WATCH_NEW]);
	else
		g_string_append(text, watch->young_cells == watch->present_cells ? "too few to judge the latest"
										 : "nothing new");
	for (enum watch_kind kind = WATCH_OPEN; kind < WATCH_KIND_COUNT; kind++)
		if (watch->counts[kind])
			g_string_append_printf(text, ", %zu %s", watch->counts[kind],
					       kind == WATCH_CREEP ? "creeping" : watch_kind_key(kind));
	return g_string_free(text, false);
}

char *watch_row_name(const struct watch *watch, const struct watch_row *row)
{
	const struct app_key *first = ((const struct watch_row *)watch->rows->pdata[0])->key;
	const struct app_key *last = ((const struct watch_row *)watch->rows->pdata[watch->rows->len - 1])->key;
	bool has_one_app = first->labels.values[LABEL_PACKAGE] == last->labels.values[LABEL_PACKAGE];
	return scenario_name(row->key, !has_one_app || !row->key->labels.values[LABEL_SCENARIO]);
}

static const char *device_name(const char *label)
{
	return label ?: "the unlabelled device";
}

static void append_devices(GString *text, const struct watch *watch, const GPtrArray *devices)
{
	if (devices->len > 2 && devices->len == watch->devices->len) {
		g_string_append_printf(text, "all %u devices", devices->len);
		return;
	}
	guint named = devices->len > MOST_NAMED_DEVICES ? MOST_NAMED_DEVICES - 1 : devices->len;
	for (guint i = 0; i < named; i++)
		g_string_append_printf(text, "%s%s",
				       !i                     ? ""
				       : i + 1 < devices->len ? ", "
							      : " and ",
				       device_name(devices->pdata[i]));
	if (named < devices->len)
		g_string_append_printf(text, " and %u more", devices->len - named);
}

struct phrase shift_change(const struct history_series *series, const struct shift *shift)
{
	const struct quantity *quantity = &series->quantity;
	struct step_bounds bounds = shift_bounds_of(series, shift);
	return phrase_printf("%c%s%s", shift->change < 0 ? '-' : '+',
			     size_phrase(quantity, quantity->test_scale.transform, fabs(shift->change)).text,
			     bounds.after_is_lower_bound && !bounds.before_is_lower_bound ? " or more" : "");
}

/* Each metric is told once, by the device on which it changed most. */
static void append_changes(GString *text, const struct watch_finding *finding)
{
	g_autoptr(GHashTable) told = g_hash_table_new(g_str_hash, g_str_equal);
	FOR_EACH(const struct finding_part, part, finding->parts) {
		const struct history_series *series = part->watched->series;
		const struct quantity *quantity = &series->quantity;
		const struct shift *shift = part->shift;
		if (!g_hash_table_add(told, (void *)quantity->key))
			continue;
		struct step_bounds bounds = shift_bounds_of(series, shift);
		g_string_append_printf(
			text, "%s%s %s from %s to %s (%s", part_index ? "; " : "", quantity->title,
			finding->kind == WATCH_CREEP   ? "crept"
			: finding->kind == WATCH_FIXED ? "had gone"
						       : "went",
			bounded_phrase(quantity, shift->before.typical, bounds.before_is_lower_bound).text,
			bounded_phrase(quantity, shift->after.typical, bounds.after_is_lower_bound).text,
			shift_change(series, shift).text);
		if (finding->devices->len > 1)
			g_string_append_printf(text, ", on %s",
					       device_name(part->watched->subject->key.labels.values[LABEL_DEVICE]));
		g_string_append_c(text, ')');
	}
}

char *watch_finding_place(const struct watch *watch, const struct watch_finding *finding)
{
	GString *text = g_string_new(NULL);
	g_autofree char *name = finding->row ? watch_row_name(watch, finding->row) : g_strdup("Everything");
	g_string_append(text, name);
	if (watch->devices->len > 1 || watch->devices->pdata[0]) {
		g_string_append(text, " on ");
		append_devices(text, watch, finding->devices);
	}
	return g_string_free(text, false);
}

char *watch_finding_change(const struct watch_finding *finding)
{
	GString *text = g_string_new(NULL);
	if (finding->kind != WATCH_MISSING)
		append_changes(text, finding);
	else if (finding->run_count > 1)
		g_string_append_printf(text, "not measured in the latest %zu runs", finding->run_count);
	else
		g_string_append(text, "not measured in the latest run");
	return g_string_free(g_string_append_c(text, '.'), false);
}

char *watch_finding_sentence(const struct watch *watch, const struct watch_finding *finding)
{
	g_autofree char *place = watch_finding_place(watch, finding);
	g_autofree char *change = watch_finding_change(finding);
	return g_strdup_printf("%s: %s", place, change);
}

static char *run_with_notes(const struct run *run)
{
	g_autofree char *notes = run_notes_text(run);
	return *notes ? g_strdup_printf("%s (%s)", run->name, notes) : g_strdup(run->name);
}

char *watch_runs_sentence(const struct watch_finding *finding)
{
	g_autofree char *run = run_with_notes(finding->run);
	g_autofree char *previous = run_with_notes(finding->previous_run);
	g_autofree char *undone = finding->undone_run ? run_with_notes(finding->undone_run) : NULL;
	struct phrase runs = phrase_plural((int64_t)finding->run_count, "run");
	switch (finding->kind) {
	case WATCH_NEW:
		return g_strdup_printf("It came after %s, with %s.", previous, run);
	case WATCH_OPEN:
		return g_strdup_printf("It came after %s, with %s, and has stood for %s.", previous, run, runs.text);
	case WATCH_CREEP:
		return g_strdup_printf("No one run did it. It began at about %s, after %s.", run, previous);
	case WATCH_MISSING:
		return g_strdup_printf("It was last measured in %s, before %s.", previous, run);
	default:
		return g_strdup_printf("It came after %s, with %s, and was gone in %s.", previous, run, undone);
	}
}

char *step_sentence(const struct history_series *series, const struct step *step)
{
	return g_strdup_printf("%s stepped %s at %s", series->quantity.title, step_change(series, step).text,
			       point_at(series, step->index)->run->name);
}

char *shift_sentence(const struct history_series *series, const struct shift *shift)
{
	const char *title = series->quantity.title;
	const char *run = point_at(series, shift->index)->run->name;
	struct phrase change = shift_change(series, shift);
	if (shift->kind == SHIFT_CREEP)
		return g_strdup_printf("%s crept %s from about %s", title, change.text, run);
	return g_strdup_printf("%s went %s in %s%s", title, change.text, run,
			       shift->kind == SHIFT_NEW ? ", its latest run" : " alone");
}

char *series_headline(const struct watched_series *watched)
{
	const struct history_series *series = watched->series;
	const GArray *steps = watched->steps;
	const struct step *step = steps->len ? &g_array_index(steps, struct step, steps->len - 1) : NULL;
	const struct shift *latest = NULL;
	FOR_EACH(const struct shift, shift, watched->shifts)
		if (!shift_is_step(shift) && (!latest || shift->after_runs.end > latest->after_runs.end))
			latest = shift;
	if (latest &&
	    (!step || latest->after_runs.end > step->index + step->after.count || latest->index > step->index))
		return shift_sentence(series, latest);
	if (step)
		return step_sentence(series, step);
	const char *title = series->quantity.title;
	if (series->points->len < MIN_RUNS_BEFORE + MIN_RUNS_AFTER)
		return g_strdup_printf("%s: %s, and finding a step takes %d", title,
				       phrase_plural(series->points->len, "run").text,
				       MIN_RUNS_BEFORE + MIN_RUNS_AFTER);
	return g_strdup_printf("%s: no step found in %u runs", title, series->points->len);
}
