#include "reports/html/history/markup.h"
#include "reports/html/history/overview.h"
#include "reports/wording/gate.h"
#include "reports/wording/watch.h"

/* What still holds in a series. */
struct open_shift {
	const struct shift *shift; /* NULL if nothing does */
	const char *tone;
};

static struct open_shift open_shift_of(const struct watch *watch, const struct watch_row *row,
				       const struct watched_series *watched)
{
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings) {
		if (finding->row != row || finding->kind == WATCH_FIXED)
			continue;
		FOR_EACH(const struct finding_part, part, finding->parts)
			if (part->watched == watched)
				return (struct open_shift){ part->shift, kind_tone(finding->kind) };
	}
	return (struct open_shift){ 0 };
}

static void write_metric(FILE *out, const struct watch *watch, const struct watch_cell *cell,
			 const struct watched_series *watched, struct open_shift open)
{
	const struct quantity *quantity = &watched->series->quantity;
	const struct watched_series *first = cell->series->pdata[0];
	g_autofree char *title =
		watched->subject == first->subject
			? g_strdup(quantity->title)
			: g_strdup_printf("%s, %s", quantity->title, source_name(watched->subject->key.source));
	begin_series_link(out, "metric", watched, NULL);
	write_element(out, "span", "muted", title);
	write_series_sparkline(out, watch, watched, open.shift, open.tone, SPARKLINE_RUNS);
	/* A level that nothing has measured lately must not pass for the present one. */
	write_element(out, "b", cell_is_missing(cell) ? "muted" : open.tone,
		      cell_is_missing(cell)
			      ? "n/a"
			      : bounded_phrase(quantity, watched->level, watched->level_is_lower_bound).text);
	fputs("</a>", out);
}

static void write_cell(FILE *out, const struct watch *watch, const struct watch_row *row, const struct watch_cell *cell)
{
	if (!cell->last_run) {
		fputs("<td class=\"never\"><span class=\"muted\">never run</span></td>\n", out);
		return;
	}
	enum watch_kind kind = cell_kind(cell);
	fprintf(out, "<td class=\"%s\">", kind < WATCH_KIND_COUNT ? kind_tone(kind) : "");
	if (cell->device)
		write_element(out, "span", "device", cell->device);
	if (kind < WATCH_KIND_COUNT)
		write_element(out, "span", "status", watch_kind_title(kind));
	if (kind == WATCH_MISSING) {
		g_autofree char *last = g_strconcat("last in ", cell->last_run->name, NULL);
		write_element(out, "span", "muted", last);
	}
	g_autoptr(GPtrArray) main_series = cell_main_series(cell);
	FOR_EACH_POINTER(const struct watched_series, watched, cell->series) {
		struct open_shift open = open_shift_of(watch, row, watched);
		if (open.shift || g_ptr_array_find(main_series, watched, NULL))
			write_metric(out, watch, cell, watched, open);
	}
	fputs("</td>\n", out);
}

void write_grid(FILE *out, const struct watch *watch)
{
	fprintf(out,
		"<h2>Scenarios by device</h2>\n<p class=\"muted\">Each line shows up to %d runs, and is shaded where "
		"the "
		"latest lack it. Beside it is the present level: the mean of the latest runs since a step.</p>\n"
		"<div class=\"lab\"><table>\n<thead><tr><th>Scenario</th>",
		SPARKLINE_RUNS);
	FOR_EACH_POINTER(const char, device, watch->devices)
		write_element(out, "th", NULL, device ?: (watch->devices->len > 1 ? "Unlabelled device" : "Level"));
	fputs("</tr></thead>\n<tbody>\n", out);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows) {
		g_autofree char *name = watch_row_name(watch, row);
		fputs("<tr><th scope=\"row\">", out);
		write_element(out, "span", "name", name);
		fputs("</th>", out);
		for (guint column = 0; column < watch->devices->len; column++)
			write_cell(out, watch, row, &row->cells[column]);
		fputs("</tr>\n", out);
	}
	fputs("</tbody></table></div>\n", out);
}
