#include "reports/text/import.h"

#include "reports/page/table.h"
#include "reports/wording/frames.h"

enum {
	MAX_RUN_LINES = 10
};

static void add_count(GPtrArray *parts, int64_t count, const char *noun)
{
	if (count)
		g_ptr_array_add(parts, g_strdup(phrase_plural(count, noun).text));
}

static void write_run(const struct page *page, const struct run_outcome *run)
{
	if (run->tally->is_empty)
		return;
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	if (run->package_count == 1)
		g_ptr_array_add(parts, g_strdup(run->package));
	else
		add_count(parts, run->package_count, "app");
	add_count(parts, run->contents.devices, "device");
	add_count(parts, run->contents.scenarios, "scenario");
	add_count(parts, run->contents.iterations, "iteration");
	g_autofree char *contents = join_texts(", ", parts);
	page_paragraph(page, 0, "%s %s%s%s", run->tally->is_new ? "New run" : "Adding to run", run->tally->name,
		       parts->len ? ": " : "", contents);
}

static void add_line(struct table *table, const char *what, int64_t files, const char *remark)
{
	if (!files)
		return;
	table_cell(table, what);
	table_cell(table, phrase_count(files).text);
	table_cell(table, files == 1 ? "file" : "files");
	table_cell(table, remark);
}

void write_import_summary(const struct page *page, const struct import_outcome *outcome)
{
	const struct import_tally *tally = outcome->tally;
	for (guint i = 0; i < MIN(outcome->runs->len, MAX_RUN_LINES); i++)
		write_run(page, &g_array_index(outcome->runs, struct run_outcome, i));
	if (outcome->runs->len > MAX_RUN_LINES)
		page_paragraph(page, 0, "And %s.", phrase_plural(outcome->runs->len - MAX_RUN_LINES, "more run").text);

	AUTO_FREE(table) table = table_new();
	for (int column = 0; column < 4; column++)
		table_column(table, "", column == 1 ? ALIGN_RIGHT : ALIGN_LEFT);
	FOR_EACH(const struct format_tally, format, tally->formats) {
		g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
		add_count(parts, format->summaries, "summary");
		add_count(parts, format->rows, "frame row");
		add_count(parts, format->samples, "sample");
		add_count(parts, format->measurements, "measurement");
		add_count(parts, format->events, "event record");
		g_autofree char *found = join_texts(", ", parts);
		add_line(table, format->format, format->files, parts->len ? found : "no frames or samples");
	}
	add_line(table, "unchanged", tally->unchanged_files, "already stored");
	add_line(table, "relabelled", tally->relabelled_files, "stored before with other options");
	add_line(table, "read again", tally->reread_files, "stored by an older gfxreport, which may have read less");
	add_line(table, "grown", tally->grown_files, "only what is new was added");
	add_line(table, "skipped", tally->unknown_files, "not captures");
	add_line(table, "unread", outcome->unread_files, "parts of bugreports with no frames or CPU figures");
	add_line(table, "unread", outcome->has_met_database, "this database");
	table_write(table, page, PAGE_INDENT);
	if (tally->repeated_rows)
		page_paragraph(page, PAGE_INDENT, "%s repeated a frame; each frame is kept once.",
			       phrase_plural(tally->repeated_rows, "row").text);
}

void write_skipped_count(const struct page *page, const struct import_outcome *outcome)
{
	int64_t skipped = outcome->tally->unknown_files;
	if (skipped)
		page_paragraph(page, 0, "note: skipped %s that %s", phrase_plural(skipped, "file").text,
			       skipped == 1 ? "is not a usable capture" : "are not usable captures");
	if (outcome->unread_files)
		page_paragraph(page, 0, "note: left %s of bugreports unread, which hold no frames or CPU figures",
			       phrase_plural(outcome->unread_files, "file").text);
}

void write_import_messages(const struct page *page, const struct import_outcome *outcome, enum severity severity,
			   bool is_stored)
{
	const char *word = severity == SEVERITY_WARNING ? "warning" : "note";
	FOR_EACH(const struct message_group, group, outcome->messages.groups) {
		if (group->severity != severity)
			continue;
		for (int64_t shown = 0; shown < MIN(group->count, EXAMPLES_PER_GROUP); shown++) {
			const struct placed_message *example = &group->examples[shown];
			g_autofree char *place = example->path ? place_text(example->path, example->line) : NULL;
			page_paragraph(page, 0, "%s: %s%s%s", word, place ?: "", place ? ": " : "", example->message);
		}
		if (group->count > EXAMPLES_PER_GROUP)
			page_paragraph(page, PAGE_INDENT, "and %s more of this kind%s",
				       phrase_count(group->count - EXAMPLES_PER_GROUP).text,
				       is_stored ? "; `gfxreport query` finds them all in the view `diagnostics`" : "");
	}
}
