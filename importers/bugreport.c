/*
 * The frame of a bugreport, whose markers end whatever a section left unfinished:
 *
 *	== dumpstate: 2025-11-23 10:44:46
 *	------ CPU INFO (top -b -n 1) ------
 *	DUMP OF SERVICE CRITICAL cpuinfo:
 *	--------- 0.137s was the duration of dumpsys cpuinfo
 */
#include "importers/bugreport.h"

static void *open_parser(struct text *text)
{
	return text;
}

static bool enter_section(struct text *text, struct span name)
{
	g_snprintf(text->section, sizeof text->section, "%.*s", (int)MIN(name.size, sizeof text->section), name.data);
	text->ends_section = true;
	return true;
}

static bool take_line(void *state, const struct line *line)
{
	struct text *text = state;
	struct span rest = line->text;
	if (span_starts_with(rest, "== dumpstate: ")) {
		text->sink->format(text->sink, "bugreport");
		return enter_section(text, span_of("dumpstate"));
	}
	if (span_take_prefix(&rest, "DUMP OF SERVICE ") && span_take_suffix(&rest, ":")) {
		span_split_last(rest, " ", NULL, &rest);
		return enter_section(text, rest);
	}
	if (!*text->section || !span_starts_with(rest, "------"))
		return false;
	if (span_contains(rest, "s was the duration of "))
		return enter_section(text, span_of("dumpstate"));
	if (!span_take_prefix(&rest, "------ ") || !span_take_suffix(&rest, " ------"))
		return false;
	span_split(rest, " (", &rest, NULL);
	return enter_section(text, rest);
}

static void close_parser(G_GNUC_UNUSED void *state)
{
}

const struct line_parser bugreport_parser = { .open = open_parser, .take = take_line, .close = close_parser };
