#include "reports/text/gate/watch.h"

#include "reports/page/table.h"
#include "reports/text/gate/remarks.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

enum {
	MOST_OF_A_KIND = 10,
	MOST_FIXED = 3,
	MOST_OUTAGES = 5,
	DEVICES_IN_A_TABLE = 4,
};

static void tell_findings(const struct page *page, const struct watch *watch, bool is_whole)
{
	size_t told[WATCH_KIND_COUNT] = { 0 };
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings) {
		enum watch_kind kind = finding->kind;
		size_t most = is_whole || kind == WATCH_NEW ? SIZE_MAX
			      : kind == WATCH_FIXED         ? MOST_FIXED
							    : MOST_OF_A_KIND;
		if (told[kind]++ > most)
			continue;
		if (told[kind] > most) {
			page_paragraph(page, PAGE_INDENT, "%s: %zu more, which --list shows.", watch_kind_title(kind),
				       watch->counts[kind] - most);
			continue;
		}
		g_autofree char *what = watch_finding_sentence(watch, finding);
		g_autofree char *when = watch_runs_sentence(finding);
		page_paragraph(page, PAGE_INDENT, "%s: %s %s", watch_kind_title(kind), what, when);
	}
}

static char *titles_of(const struct watch_cell *cell)
{
	g_autoptr(GPtrArray) shown = cell_main_series(cell);
	g_autoptr(GPtrArray) titles = g_ptr_array_new();
	FOR_EACH_POINTER(const struct watched_series, watched, shown)
		g_ptr_array_add(titles, (void *)watched->series->quantity.title);
	return join_texts(", ", titles);
}

/* A cell names its metrics only if they are not the `usual` ones. */
static void add_cell(struct table *table, const struct watch_cell *cell, const char *usual)
{
	if (!cell->last_run || cell_is_missing(cell)) {
		table_cell(table, cell_mark(cell) ?: "-");
		return;
	}
	g_autoptr(GPtrArray) shown = cell_main_series(cell);
	g_autofree char *titles = titles_of(cell);
	g_autoptr(GString) text = g_string_new(NULL);
	FOR_EACH_POINTER(const struct watched_series, watched, shown) {
		const struct quantity *quantity = &watched->series->quantity;
		g_string_append(text, text->len ? ", " : "");
		if (strcmp(titles, usual) != 0)
			g_string_append_printf(text, "%s ", quantity->title);
		g_string_append(text, bounded_phrase(quantity, watched->level, watched->level_is_lower_bound).text);
	}
	if (cell_mark(cell))
		g_string_append_printf(text, " %s", cell_mark(cell));
	table_cell(table, text->str);
	if (cell_mark(cell))
		table_stress_last_cell(table);
}

static void tell_grid(const struct page *page, const struct watch *watch)
{
	const struct watch_cell *first_cell = ((const struct watch_row *)watch->rows->pdata[0])->cells;
	while (!first_cell->last_run)
		first_cell++;
	g_autofree char *usual = titles_of(first_cell);
	page_subheading(page, "Present levels: %s", usual);
	for (guint first = 0; first < watch->devices->len; first += DEVICES_IN_A_TABLE) {
		guint end = MIN(first + DEVICES_IN_A_TABLE, watch->devices->len);
		AUTO_FREE(table) table = table_new();
		table_column(table, "Scenario", ALIGN_LEFT);
		for (guint column = first; column < end; column++)
			table_column(table, watch->devices->pdata[column] ?: "Level", ALIGN_LEFT);
		FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
			g_autofree char *name = watch_row_name(watch, row);
			table_cell(table, name);
			for (guint column = first; column < end; column++)
				add_cell(table, &row->cells[column], usual);
		}
		if (first)
			page_blank_line(page);
		table_write(table, page, PAGE_INDENT);
	}
}

void tell_watch_notes(const struct page *page, const struct history *history)
{
	AUTO_CLEAR(remarks) all = remarks_new();
	g_autoptr(GArray) digest = digest_new();
	guint outages = history->remarks.obstacles->len;
	for (guint i = outages; i-- > 0 && all.obstacles->len < MOST_OUTAGES;)
		remark_on_behalf(all.obstacles, &g_array_index(history->remarks.obstacles, struct caution, i), NULL);
	remark_on_each(all.cautions, history->remarks.cautions, NULL);
	FOR_EACH_POINTER(const struct history_subject, subject, history->subjects) {
		g_autofree char *name = subject_name(&subject->key);
		const GArray *obstacles = subject->remarks.obstacles;
		outages += obstacles->len;
		for (guint i = obstacles->len; i-- > 0 && all.obstacles->len < MOST_OUTAGES;)
			remark_on_behalf(all.obstacles, &g_array_index(obstacles, struct caution, i), name);
		g_autoptr(GArray) cautions = g_array_new(false, false, sizeof(struct caution));
		FOR_EACH(const struct caution, caution, subject->remarks.cautions)
			if (strcmp(caution->key, "absent") != 0) /* the findings say what is missing */
				g_array_append_val(cautions, *caution);
		digest_add(digest, cautions, name);
	}
	tell_remarks(page, &all, DETAIL_FULL);
	if (outages > MOST_OUTAGES)
		page_paragraph(page, PAGE_INDENT, "%u more were not measured.", outages - MOST_OUTAGES);
	tell_digest(page, digest);
}

void tell_young_cells(const struct page *page, const struct watch *watch)
{
	if (watch->young_cells)
		page_paragraph(
			page, PAGE_INDENT,
			"A run is judged once %d others have measured the same scenario and device. That leaves out "
			"%zu of %zu.",
			MIN_RUNS_BEFORE, watch->young_cells, watch->present_cells);
}

void tell_watch(const struct page *page, const struct watch *watch, bool is_whole)
{
	g_autofree char *headline = watch_headline(watch);
	page_heading(page, "%s", headline);
	tell_findings(page, watch, is_whole);
	tell_young_cells(page, watch);
	page_blank_line(page);
	tell_grid(page, watch);
	if (is_whole)
		return;
	tell_watch_notes(page, watch->history);
	page_paragraph(page, PAGE_INDENT,
		       "A level is the mean of the latest runs since a step. --list shows every run.");
}
