#include "reports/html/history/markup.h"
#include "reports/html/history/overview.h"
#include "reports/page/escape.h"
#include "reports/wording/watch.h"

enum {
	MOST_UNFOLDED = 8, /* but a new finding is never folded away */
	RUNS_BEFORE_A_SHIFT = 15,
};

static void write_run(FILE *out, const char *role, const struct run *run, const struct commit_link *link)
{
	fprintf(out, "<span>%s ", role);
	write_element(out, "b", NULL, run->name);
	json_auto_t *notes = linked_notes(run, link);
	for (size_t i = 0; i < json_array_size(notes); i++) {
		const json_t *note = json_array_get(notes, i);
		const char *url = json_string_value(json_object_get(note, "url"));
		g_autofree char *key = markup_escape(json_string_value(json_object_get(note, "key")));
		g_autofree char *escaped_url = url ? markup_escape(url) : NULL;
		fprintf(out, " %s ", key);
		if (url)
			fprintf(out, "<a href=\"%s\" rel=\"noreferrer\">", escaped_url);
		write_element(out, "code", NULL, json_string_value(json_object_get(note, "value")));
		fputs(url ? "</a>" : "", out);
	}
	fputs("</span> ", out);
}

static void write_runs(FILE *out, const struct watch_finding *finding, const struct commit_link *link)
{
	static const char *const roles[WATCH_KIND_COUNT][2] = {
		[WATCH_NEW] = { "After", "Came with" },    [WATCH_OPEN] = { "After", "Came with" },
		[WATCH_CREEP] = { "After", "Began near" }, [WATCH_MISSING] = { "Last measured in", "Missing since" },
		[WATCH_FIXED] = { "After", "Came with" },
	};
	fputs("<p class=\"runs\">", out);
	write_run(out, roles[finding->kind][0], finding->previous_run, link);
	write_run(out, roles[finding->kind][1], finding->run, link);
	if (finding->undone_run)
		write_run(out, "Gone in", finding->undone_run, link);
	if (finding->kind == WATCH_OPEN)
		fprintf(out, "<span>Has stood for %s</span>", phrase_plural((int64_t)finding->run_count, "run").text);
	fputs("</p>", out);
}

/* The series that shows a finding best: the one that changed most, or the first that is missing. */
static const struct watched_series *leading_series(const struct watch *watch, const struct watch_finding *finding)
{
	if (finding->parts->len)
		return g_array_index(finding->parts, struct finding_part, 0).watched;
	guint column = 0;
	g_ptr_array_find(watch->devices, finding->devices->pdata[0], &column);
	FOR_EACH_POINTER(const struct watch_row, row, watch->rows)
		if ((!finding->row || finding->row == row) && row->cells[column].last_run == finding->previous_run)
			return row->cells[column].series->pdata[0];
	return NULL;
}

static void write_finding(FILE *out, const struct history_content *content, const struct watch_finding *finding)
{
	const struct watch *watch = content->watch;
	const struct watched_series *watched = leading_series(watch, finding);
	g_autofree char *place = watch_finding_place(watch, finding);
	g_autofree char *change = watch_finding_change(finding);
	fprintf(out, "<li class=\"finding\"><span class=\"status %s\">%s</span> <div>", kind_tone(finding->kind),
		watch_kind_title(finding->kind));
	if (watched)
		begin_series_link(out, "what", watched, finding->run);
	write_element(out, "b", NULL, place);
	fputs(watched ? "</a>: " : ": ", out);
	write_element(out, "span", NULL, change);
	write_runs(out, finding, content->link);
	fputs("</div>", out);
	size_t runs_since = watch->runs->len - run_position(watch, finding->run);
	if (finding->parts->len)
		write_series_sparkline(out, watch, watched, g_array_index(finding->parts, struct finding_part, 0).shift,
				       kind_tone(finding->undone_run ? WATCH_OPEN : finding->kind),
				       MAX(SPARKLINE_RUNS, runs_since + RUNS_BEFORE_A_SHIFT));
	fputs("</li>\n", out);
}

static const char *headline_tone(const struct watch *watch)
{
	if (watch->counts[WATCH_NEW])
		return "bad";
	if (watch->counts[WATCH_OPEN] || watch->counts[WATCH_CREEP] || watch->counts[WATCH_MISSING])
		return "warn";
	return watch->outcome == GATE_PASSED ? "good" : "unknown";
}

static void write_headline(FILE *out, const struct history_content *content)
{
	const struct watch *watch = content->watch;
	const struct run *latest = &g_array_index(watch->runs, struct run, watch->runs->len - 1);
	g_autofree char *headline = watch_headline(watch);
	fprintf(out, "<div class=\"verdict banner %s\">", headline_tone(watch));
	write_element(out, "p", "status", headline);
	fputs("<p class=\"muted\">", out);
	write_run(out, phrase_printf("Latest: %s UTC,", phrase_time(latest->time_unix_ms).text).text, latest,
		  content->link);
	fputs("</p></div>\n", out);
}

void write_findings(FILE *out, const struct history_content *content)
{
	const struct watch *watch = content->watch;
	write_headline(out, content);
	if (!watch->findings->len)
		return;
	size_t unfolded = MAX(MOST_UNFOLDED, watch->counts[WATCH_NEW]);
	fputs("<ul class=\"findings\" aria-label=\"Findings\">\n", out);
	FOR_EACH_POINTER(const struct watch_finding, finding, watch->findings) {
		if (finding_index == unfolded)
			fprintf(out, "</ul>\n<details><summary>%s</summary>\n<ul class=\"findings\">\n",
				phrase_plural((int64_t)(watch->findings->len - unfolded), "less urgent finding").text);
		write_finding(out, content, finding);
	}
	fputs(watch->findings->len > unfolded ? "</ul></details>\n" : "</ul>\n", out);
}
