#include "reports/charts/gate/changes.h"

#include "analyzer/results/gate/urgency.h"
#include "reports/charts/captions.h"
#include "reports/charts/plot/plot.h"
#include "reports/charts/plot/sheet.h"
#include "reports/wording/gate.h"

#include <math.h>

/* The name puts the file first in its folder. */
#define FILE_STEM "0_compare-changes"

enum {
	MOST_ROWS = 24,
	GAP = 10,
	WIDE_SHEET = 700, /* from this width on, a row's words stand beside its mark, and not above it */
	WIDE_ROW_HEIGHT = 22,
	NARROW_ROW_HEIGHT = 46,
	FARTHEST_MARGINS = 20,
};

struct row {
	const struct comparison *comparison;
	const struct pair *pair;
	const struct metric_test *test; /* NULL if none has a verdict */
};

/* Margins are the one scale that times, shares and counts have in common. */
static double in_margins(const struct metric_test *test, double distance)
{
	return CLAMP(distance / test->difference.margin, -FARTHEST_MARGINS, FARTHEST_MARGINS);
}

static const struct metric_test *test_to_draw(const struct pair *pair)
{
	if (pair->outcome == GATE_INCOMPLETE)
		return NULL;
	const struct metric_test *test = pair_telling_test(pair);
	for (guint i = 0; !test && i < pair->tests->len; i++)
		if (finding_is_verdict(pair_test(pair, i)->difference.finding))
			test = pair_test(pair, i);
	return test;
}

static int by_urgency(const void *a, const void *b)
{
	return pair_urgency_compare(((const struct row *)a)->pair, ((const struct row *)b)->pair);
}

static GArray *rows_of(const struct changes_chart *chart)
{
	GArray *rows = g_array_new(false, false, sizeof(struct row));
	for (size_t i = 0; i < chart->count; i++)
		FOR_EACH_POINTER(const struct pair, pair, chart->comparisons[i]->pairs)
			g_array_append_vals(rows, &(struct row){ chart->comparisons[i], pair, test_to_draw(pair) }, 1);
	g_array_sort(rows, by_urgency);
	return rows;
}

bool changes_chart_has_data(const struct changes_chart *chart)
{
	g_autoptr(GArray) rows = rows_of(chart);
	FOR_EACH(const struct row, row, rows)
		if (row->test)
			return rows->len > 1;
	return false;
}

static char *row_name(const struct changes_chart *chart, const struct row *row, bool has_package)
{
	struct app_key key = *pair_key(row->pair, BASELINE);
	key.labels.values[LABEL_DEVICE] = pair_subject(row->pair)->labels.values[LABEL_DEVICE];
	if (!has_package)
		key.labels.values[LABEL_PACKAGE] = NULL;
	g_autofree char *name = key_name(&key);
	if (chart->count == 1)
		return g_strdup(*name ? name : key_title(pair_subject(row->pair)));
	return g_strconcat(row->comparison->sides[CANDIDATE]->name, *name ? ": " : "", name, NULL);
}

static char *row_finding(const struct row *row)
{
	if (!row->test)
		return g_strdup("no verdict");
	return g_strdup_printf("%s %s, %s", row->test->quantity.title, test_change_found(row->test).text,
			       finding_key(row->test->difference.finding));
}

static struct series_style row_style(const struct row *row)
{
	enum finding finding = row->test ? row->test->difference.finding : FINDING_NOT_GATED;
	if (finding == FINDING_REGRESSED)
		return (struct series_style){ { COLOR_JANK, 2 }, MARKER_DIAMOND };
	if (finding == FINDING_SUSPECT || finding == FINDING_IMPROVED || !row->test)
		return (struct series_style){ { COLOR_DATA_DARK, 2 }, MARKER_SQUARE };
	return (struct series_style){ { COLOR_MUTED, 1.5 }, MARKER_CIRCLE };
}

static char *title_of(const struct changes_chart *chart, const GArray *rows, bool has_package)
{
	guint failed = 0;
	guint improved = 0;
	bool is_incomplete = chart->lacks_variant;
	FOR_EACH(const struct row, row, rows) {
		failed += row->pair->outcome == GATE_FAILED;
		improved += row->test && row->test->difference.finding == FINDING_IMPROVED;
		is_incomplete |= row->comparison->outcome == GATE_INCOMPLETE;
	}
	if (!failed && is_incomplete)
		return g_strdup("Incomplete: not everything could be judged");
	if (!failed)
		return g_strdup_printf("No regression found%s",
				       improved ? phrase_printf("; %u of %u improved", improved, rows->len).text : "");
	const struct row *worst = &g_array_index(rows, struct row, 0);
	g_autofree char *name = row_name(chart, worst, has_package);
	g_autofree char *sentence = test_sentence(worst->test);
	return g_strdup_printf("%u of %u regressed. In %s, %s", failed, rows->len, name, sentence);
}

static struct axis margin_axis(const GArray *rows)
{
	struct axis axis = { SCALE_LINEAR,   -1.5,           1.5, "Change in margins; right is worse",
			     .low_inset = 6, .high_inset = 6 };
	FOR_EACH(const struct row, row, rows) {
		if (!row->test)
			continue;
		const struct difference *difference = &row->test->difference;
		axis.low = fmin(axis.low, in_margins(row->test, fmin(difference->low, difference->distance)));
		axis.high = fmax(axis.high, in_margins(row->test, fmax(difference->high, difference->distance)));
	}
	return axis;
}

static void draw_mark(const struct plot *plot, const struct row *row, double y)
{
	const struct difference *difference = &row->test->difference;
	struct series_style style = row_style(row);
	const double distances[] = { difference->low, difference->distance, difference->high };
	struct point points[G_N_ELEMENTS(distances)];
	for (size_t i = 0; i < G_N_ELEMENTS(distances); i++) {
		double distance = isnan(distances[i]) ? difference->distance : distances[i];
		points[i] = (struct point){ scale_px(&plot->x, in_margins(row->test, distance)), y };
	}
	canvas_line(plot->canvas, points[0], points[2], style.pen);
	canvas_marker(plot->canvas, points[1], style.marker, 4, style.pen.color);
}

static bool has_several_packages(const GArray *rows)
{
	FOR_EACH(const struct row, row, rows)
		if (g_strcmp0(pair_subject(row->pair)->labels.values[LABEL_PACKAGE],
			      pair_subject(g_array_index(rows, struct row, 0).pair)->labels.values[LABEL_PACKAGE]) != 0)
			return true;
	return false;
}

static struct box begin_sheet(struct canvas *canvas, const struct changes_chart *chart, const GArray *rows,
			      double height)
{
	bool has_package = has_several_packages(rows);
	g_autofree char *title = title_of(chart, rows, has_package);
	struct side *const *sides = chart->comparisons[0]->sides;
	g_autofree char *basis = g_strdup_printf(
		"%s against %s", chart->count > 1 ? "Variants" : sides[CANDIDATE]->name, sides[BASELINE]->name);
	const struct app_key *first = pair_subject(g_array_index(rows, struct row, 0).pair);
	g_autoptr(GString) note = g_string_new(NULL);
	note_add(note,
		 "A row shows the metric that moved most clearly, or else the first, with its 90%% bounds. The dotted "
		 "line is the margin. The axis ends at %d margins at most.",
		 FARTHEST_MARGINS);
	if (rows->len > MOST_ROWS)
		note_add(note, "Not shown: %u more, none of them more urgent.", rows->len - MOST_ROWS);
	return sheet_begin(canvas, &(struct sheet){ title, has_package ? NULL : first->labels.values[LABEL_PACKAGE],
						    basis, .note = note->str, .body_height = height });
}

void draw_changes(struct canvas *canvas, const void *context)
{
	const struct changes_chart *chart = context;
	g_autoptr(GArray) rows = rows_of(chart);
	bool has_package = has_several_packages(rows);
	bool is_wide = sheet_width(canvas) >= WIDE_SHEET;
	double pitch = is_wide ? WIDE_ROW_HEIGHT : NARROW_ROW_HEIGHT;
	struct box body = begin_sheet(canvas, chart, rows, MIN(rows->len, MOST_ROWS) * pitch + AXIS_HEIGHT + 12);
	g_array_set_size(rows, MIN(rows->len, MOST_ROWS));

	double names_width = 0;
	double findings_width = 0;
	FOR_EACH(const struct row, row, rows) {
		g_autofree char *name = row_name(chart, row, has_package);
		g_autofree char *finding = row_finding(row);
		names_width = fmax(names_width, text_length(name, FONT_SMALL_BOLD) + 1);
		findings_width = fmax(findings_width, text_length(finding, FONT_SMALL) + 1);
	}
	names_width = fmin(names_width, box_width(body) * (is_wide ? 0.4 : 1));
	findings_width = fmin(findings_width, box_width(body) * (is_wide ? 0.33 : 1));
	struct box room = body;
	room.left += (is_wide ? names_width : 0) + GAP - PLOT_GUTTER;
	room.right -= is_wide ? findings_width + GAP : 0;
	struct axis y = { SCALE_LINEAR, 0, 1, .ticks = &(struct tick){ 0 }, .is_bare = true };
	struct plot plot = plot_in(canvas, room, margin_axis(rows), y);
	plot_draw_axes(&plot);
	plot_upright(&plot, 0, (struct pen){ COLOR_AXIS, 1 });
	plot_upright(&plot, 1, (struct pen){ COLOR_GUIDE, 1.5, DASH_SHORT });
	pitch = box_height(plot.area) / rows->len;
	for (guint i = 0; i < rows->len; i++) {
		const struct row *row = &g_array_index(rows, struct row, i);
		double top = plot.area.top + i * pitch;
		g_autofree char *name = row_name(chart, row, has_package);
		g_autofree char *finding = row_finding(row);
		if (!is_wide) /* the upright lines must not cross the words */
			canvas_box(canvas, (struct box){ body.left, top, body.right, top + 32 }, COLOR_PAPER);
		struct text_style style = { row->pair->outcome == GATE_PASSED ? FONT_SMALL : FONT_SMALL_BOLD, COLOR_INK,
					    ANCHOR_LEFT, names_width };
		text_draw(canvas, (struct point){ body.left, top + (is_wide ? pitch / 2 : 9) }, name, style);
		style.font = FONT_SMALL;
		style.max_width = findings_width;
		style.color = row_style(row).pen.color;
		text_draw(canvas,
			  is_wide ? (struct point){ room.right + GAP, top + pitch / 2 }
				  : (struct point){ body.left, top + 25 },
			  finding, style);
		if (row->test)
			draw_mark(&plot, row, top + (is_wide ? pitch / 2 : 38));
	}
}

bool write_changes_chart(const struct changes_chart *chart, const struct chart_output *output, GPtrArray *paths,
			 GError **error)
{
	if (!changes_chart_has_data(chart))
		return true;
	AUTO_FREE(canvas) canvas = canvas_new(output->size);
	draw_changes(canvas, chart);
	return write_canvas(canvas, FILE_STEM, output, paths, error);
}
