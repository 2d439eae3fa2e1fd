/*
 * The frame of a bugreport, whose markers end whatever a section left unfinished:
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

static bool take_timeout(struct text *text, int64_t line)
{
	static const char *const wanted[] = {
		"gfxinfo", "graphicsstats", "cpuinfo", "DUMPSYS CPUINFO", "CPU INFO", NULL
	};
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
	if (span_starts_with(rest, "== dumpstate: ")) {
		sink_format(text->sink, "bugreport");
		report->indent = indent;
		return enter_section(text, span_of("dumpstate"));
	}
	if (span_take_prefix(&rest, "DUMP OF SERVICE ") && span_take_suffix(&rest, ":")) {
		span_split_last(rest, " ", NULL, &rest);
		report->indent = indent;
		return enter_section(text, rest);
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
