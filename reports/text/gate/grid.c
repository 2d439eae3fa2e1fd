#include "reports/text/gate/grid.h"

#include "analyzer/results/gate/single_captures.h"
#include "analyzer/results/gate/urgency.h"
#include "reports/page/table.h"
#include "reports/wording/frames.h"
#include "reports/wording/gate.h"

enum {
	USUAL_ROWS = 12,
	MOST_ROWS = 30, /* for scenarios that need attention */
	MOST_COLUMNS = 8,
	LONGEST_ROW_TITLE = 80,
	LONGEST_COLUMN_TITLE = 32,
};

/* A row or a column. */
struct line {
	const struct app_key *key; /* the first in it */
	enum urgency urgency;      /* of its worst cell */
	GHashTable *cells;         /* of a row: from its column to a struct cell */
};

struct lines {
	GPtrArray *in_order;
	GHashTable *by_name;
};

/* Each gate keeps its worst verdict, since a budget may judge several runs or sources in one place. */
struct cell {
	const struct pair *pair;
	const struct checked_app *checked;
};

static void line_free(void *line)
{
	g_hash_table_unref(((struct line *)line)->cells);
	g_free(line);
}

static struct lines lines_new(void)
{
	return (struct lines){ g_ptr_array_new_with_free_func(line_free),
			       g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
}

static void lines_clear(struct lines *lines)
{
	g_ptr_array_unref(lines->in_order);
	g_hash_table_unref(lines->by_name);
}

static struct line *line_for(struct lines *lines, const char *name, const struct app_key *key, enum urgency urgency)
{
	struct line *line = g_hash_table_lookup(lines->by_name, name);
	if (!line) {
		line = g_new(struct line, 1);
		*line = (struct line){ key, urgency, g_hash_table_new_full(NULL, NULL, NULL, g_free) };
		g_ptr_array_add(lines->in_order, line);
		g_hash_table_insert(lines->by_name, g_strdup(name), line);
	}
	line->urgency = MAX(line->urgency, urgency);
	return line;
}

static struct line *column_for(struct lines *columns, const struct app_key *key, enum urgency urgency)
{
	return line_for(columns, key->labels.values[LABEL_DEVICE] ?: "", key, urgency);
}

static struct cell *cell_for(struct lines *rows, struct lines *columns, const struct app_key *key, enum urgency urgency)
{
	g_autofree char *name = scenario_name(key, true);
	struct line *row = line_for(rows, name, key, urgency);
	struct line *column = column_for(columns, key, urgency);
	if (!g_hash_table_contains(row->cells, column))
		g_hash_table_insert(row->cells, column, g_new0(struct cell, 1));
	return g_hash_table_lookup(row->cells, column);
}

static const char *lack_of_verdict(const struct remarks *remarks)
{
	static const char *const words[][2] = {
		{ "missing", "MISSING" },         { "empty-iterations", "NOT MEASURED" },
		{ "no-frames", "NO FRAMES" },     { "new-failed-dumps", "MAY CRASH" },
		{ "mismatch", "NOT COMPARABLE" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		FOR_EACH(const struct caution, obstacle, remarks->obstacles)
			if (strcmp(obstacle->key, words[i][0]) == 0)
				return words[i][1];
	return "NO VERDICT";
}

static char *pair_verdict(const struct pair *pair)
{
	const struct metric_test *test = pair_telling_test(pair);
	if (pair_is_of_single_captures(pair))
		return pair_changes(pair);
	if (pair->outcome == GATE_INCOMPLETE)
		return g_strdup(lack_of_verdict(&pair->remarks));
	if (!test)
		return g_strdup(pair_clearest(pair, FINDING_UNCLEAR) ? "passed" : "same");
	return g_strdup_printf(
		"%s: %s %s", pair->outcome == GATE_FAILED ? "REGRESSED" : finding_key(test->difference.finding),
		test->quantity.title, test_is_suspect_at_times(test) ? "now and then" : test_change_found(test).text);
}

static char *checked_verdict(const struct checked_app *checked)
{
	const char *first = NULL;
	guint broken = 0;
	FOR_EACH(const struct limit_result, result, checked->results)
		if (result->outcome == GATE_FAILED && !broken++)
			first = result->limit.quantity.key;
	if (!broken)
		return g_strdup(checked->outcome == GATE_PASSED ? "within budget" : lack_of_verdict(&checked->remarks));
	return g_strdup_printf("OVER BUDGET: %s%s", first,
			       broken > 1 ? phrase_printf(" and %u more", broken - 1).text : "");
}

static void add_cell(struct table *table, const struct cell *cell)
{
	if (!cell) {
		table_cell(table, "\u2013");
		return;
	}
	g_autoptr(GPtrArray) verdicts = g_ptr_array_new_with_free_func(g_free);
	enum gate_outcome of_budget = cell->checked ? cell->checked->outcome : GATE_PASSED;
	bool is_pair_bad = cell->pair && cell->pair->outcome != GATE_PASSED && !pair_is_of_single_captures(cell->pair);
	/* Beside the other gate's trouble, a plain pass would only distract. */
	if (cell->pair && (of_budget == GATE_PASSED || pair_urgency(cell->pair) > URGENCY_NONE))
		g_ptr_array_add(verdicts, pair_verdict(cell->pair));
	if (cell->checked && (!cell->pair || of_budget != GATE_PASSED))
		g_ptr_array_add(verdicts, checked_verdict(cell->checked));
	if (verdicts->len == 2 && strcmp(verdicts->pdata[0], verdicts->pdata[1]) == 0)
		g_ptr_array_set_size(verdicts, 1);
	g_autofree char *text = join_texts("; ", verdicts);
	table_cell(table, text);
	if (is_pair_bad || of_budget != GATE_PASSED)
		table_stress_last_cell(table);
}

static int by_urgency(const void *a, const void *b)
{
	return compare_i64((*(struct line *const *)b)->urgency, (*(struct line *const *)a)->urgency);
}

static guint count_urgent(const GPtrArray *lines)
{
	guint count = 0;
	FOR_EACH_POINTER(const struct line, line, lines)
		count += line->urgency > URGENCY_NONE;
	return count;
}

static void tell_left_out(const struct page *page, const GPtrArray *lines, guint shown, const char *noun)
{
	guint urgent = MAX(count_urgent(lines), shown) - shown;
	if (shown < lines->len)
		page_paragraph(page, PAGE_INDENT, "The grid leaves out %s, %s.",
			       phrase_plural(lines->len - shown, noun).text,
			       urgent ? phrase_printf("with trouble in %u", urgent).text : "which passed");
}

/* Returns NULL unless every row is of this one app. */
static const char *sole_package(const GPtrArray *rows)
{
	const char *package = ((const struct line *)rows->pdata[0])->key->labels.values[LABEL_PACKAGE];
	FOR_EACH_POINTER(const struct line, row, rows)
		if (g_strcmp0(row->key->labels.values[LABEL_PACKAGE], package) != 0 ||
		    !row->key->labels.values[LABEL_SCENARIO])
			return NULL;
	return package;
}

static void write_grid(const struct page *page, GPtrArray *rows, GPtrArray *columns)
{
	g_ptr_array_sort(rows, by_urgency);
	if (columns->len > MOST_COLUMNS)
		g_ptr_array_sort(columns, by_urgency);
	guint row_count = MIN(rows->len, CLAMP(count_urgent(rows), USUAL_ROWS, MOST_ROWS));
	guint column_count = MIN(columns->len, MOST_COLUMNS);
	const char *package = sole_package(rows);
	g_autofree char *corner = text_shortened(package ?: "Scenario", LONGEST_ROW_TITLE);
	AUTO_FREE(table) table = table_new();
	table_column(table, corner, ALIGN_LEFT);
	for (guint c = 0; c < column_count; c++) {
		const char *device = ((const struct line *)columns->pdata[c])->key->labels.values[LABEL_DEVICE];
		g_autofree char *title = text_shortened(device ?: (columns->len > 1 ? "(unnamed device)" : "Verdict"),
							LONGEST_COLUMN_TITLE);
		table_column(table, title, ALIGN_LEFT);
	}
	for (guint r = 0; r < row_count; r++) {
		const struct line *row = rows->pdata[r];
		g_autofree char *name = scenario_name(row->key, !package);
		g_autofree char *title = text_shortened(name, LONGEST_ROW_TITLE);
		table_cell(table, title);
		for (guint c = 0; c < column_count; c++)
			add_cell(table, g_hash_table_lookup(row->cells, columns->pdata[c]));
	}
	table_write(table, page, PAGE_INDENT);
	tell_left_out(page, rows, row_count, "scenario");
	tell_left_out(page, columns, column_count, "device");
}

void tell_grid(const struct page *page, const struct comparison *comparison, const struct budget_check *check)
{
	AUTO_CLEAR(lines) rows = lines_new();
	AUTO_CLEAR(lines) columns = lines_new();
	/* The columns keep one order from build to build, while the rows follow the pairs' urgency. */
	for (guint i = 0; comparison && i < comparison->pairs->len; i++)
		column_for(&columns, pair_subject(comparison->pairs->pdata[i]), URGENCY_NONE);
	g_autoptr(GPtrArray) pairs = comparison ? pairs_by_urgency(comparison) : g_ptr_array_new();
	FOR_EACH_POINTER(const struct pair, pair, pairs) {
		struct cell *cell = cell_for(&rows, &columns, pair_subject(pair), pair_urgency(pair));
		if (!cell->pair || pair_urgency(pair) > pair_urgency(cell->pair))
			cell->pair = pair;
	}
	for (guint i = 0; check && i < check->apps->len; i++) {
		const struct checked_app *checked = check->apps->pdata[i];
		struct cell *cell = cell_for(&rows, &columns, &checked->app->key, outcome_urgency(checked->outcome));
		if (!cell->checked || checked->outcome > cell->checked->outcome)
			cell->checked = checked;
	}
	if (rows.in_order->len)
		write_grid(page, rows.in_order, columns.in_order);
}
