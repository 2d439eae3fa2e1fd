#include "reports/text/run_list.h"

#include "analyzer/base/phrase.h"
#include "reports/page/table.h"
#include "reports/wording/runs.h"

static void add_count(struct table *table, int64_t count)
{
	table_cell(table, count ? phrase_count(count).text : NULL);
}

void write_runs_text(const struct page *page, const struct listed_run *runs, size_t count)
{
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Run", "Time (UTC)", NULL);
	table_columns(table, ALIGN_RIGHT, "Files", "Apps", "Devices", "Scenarios", "Iterations", NULL);
	table_columns(table, ALIGN_LEFT, "Notes", "Origin", NULL);
	for (const struct listed_run *listed = runs; listed < runs + count; listed++) {
		g_autofree char *notes = run_notes_text(&listed->run);
		table_cell(table, listed->run.name);
		table_cell(table, phrase_time(listed->run.time_unix_ms).text);
		add_count(table, listed->contents.files);
		add_count(table, listed->packages);
		add_count(table, listed->contents.devices);
		add_count(table, listed->contents.scenarios);
		add_count(table, listed->contents.iterations);
		table_cell(table, notes);
		table_cell(table, listed->run.origin);
	}
	table_write(table, page, 0);
}
