/*
 * The outline of a bugreport, whose markers end whatever a section left unfinished:
 *
 *	== dumpstate: 2025-11-23 10:44:46
 *	------ CPU INFO (top -b -n 1) ------
 *	DUMP OF SERVICE CRITICAL cpuinfo:
 *	--------- 0.137s was the duration of dumpsys cpuinfo
 */
#include "importers/bugreport.h"

struct bugreport {
	struct text *text;
	size_t indent; /* of the header, in a pasted report. Services print lines like markers further in */
	bool is_logged;
};

static void *open_parser(struct text *text)
{
	return g_memdup2(&(struct bugreport){ text }, sizeof(struct bugreport));
}

static bool enter_section(struct text *text, struct span name)
{
	g_snprintf(text->section, sizeof text->section, "%.*s", (int)MIN(name.size, sizeof text->section), name.data);
	text->ends_section = true;
	return true;
}

static bool enter_top_section(struct bugreport *report, const struct line *line, size_t indent, struct span section)
{
	report->indent = indent;
	report->is_logged = line->log_fields.size;
	return enter_section(report->text, section);
}

/* The line that ends a report has "done" in place of a time. */
static void take_start(struct text *text, struct span time)
{
	struct stamp start = stamp_parse(time);
	if (start.clock != STAMP_LOCAL)
		return;
	g_autofree char *printed = g_strndup(time.data, strlen("2025-11-23 10:44:46"));
	sink_fact(text->sink, FACT_REPORT_TIME, printed);
	text->report_start = start;
}

static bool take_timeout(struct text *text, int64_t line)
{
	static const char *const wanted[] = { "gfxinfo",  "graphicsstats", "cpuinfo",   "DUMPSYS CPUINFO",
					      "CPU INFO", "SYSTEM LOG",    "EVENT LOG", NULL };
	if (g_strv_contains(wanted, text->section))
		sink_warn(text->sink, line, "the device gave up on the section %s after a timeout, so it is incomplete",
			  text->section);
	return true;
}

static bool take_line(void *state, const struct line *line)
{
	struct bugreport *report = state;
	struct text *text = report->text;
	struct span rest = span_trim_start(line->text);
	size_t indent = line->text.size - rest.size;
	if (*text->section && indent != report->indent)
		return false;
	rest = span_trim(rest);
	/* An app can log anything, so a log's line is a marker only if the whole report came through a log. */
	if (*text->section && line->log_fields.size && !report->is_logged)
		return false;
	if (span_take_prefix(&rest, "== dumpstate: ")) {
		take_start(text, rest);
		sink_format(text->sink, "bugreport");
		return enter_top_section(report, line, indent, span_of("dumpstate"));
	}
	if (span_take_prefix(&rest, "DUMP OF SERVICE ") && span_take_suffix(&rest, ":")) {
		span_split_last(rest, " ", NULL, &rest);
		return enter_top_section(report, line, indent, rest);
	}
	if (!*text->section)
		return false;
	if (span_starts_with(rest, "*** ") && (span_contains(rest, "DUMP TIMEOUT") || span_contains(rest, "timed out")))
		return take_timeout(text, line->number);
	if (!span_starts_with(rest, "------"))
		return false;
	if (span_contains(rest, "s was the duration of "))
		return enter_section(text, span_of("dumpstate"));
	if (!span_take_prefix(&rest, "------ ") || !span_take_suffix(&rest, " ------"))
		return false;
	span_split(rest, " (", &rest, NULL);
	return enter_section(text, rest);
}

const struct line_parser bugreport_parser = { .open = open_parser, .take = take_line, .close = g_free };
