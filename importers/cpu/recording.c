/* The text of a script that reads /proc, cpufreq or top in a loop. They are one parser because they share its times. */
#include "importers/cpu/recording.h"

#include "analyzer/base/phrase.h"
#include "importers/cpu/top.h"

struct recording {
	struct text *text;
	struct proc_text *proc;
	struct top_text *top;
	bool is_core_list; /* a copy of /proc/cpuinfo, which a bugreport carries from Android 14 */
	int listed_cores;
};

static void *open_parser(struct text *text)
{
	struct proc_text *proc = proc_text_new(text);
	struct recording recording = { text, proc, top_text_new(text->sink, proc),
				       g_str_has_suffix(text->path, "proc/cpuinfo") };
	return g_memdup2(&recording, sizeof recording);
}

static bool lists_core(struct span text)
{
	return span_equals(span_trim(span_take_field(&text, ':')), "processor");
}

/* A bugreport has no /proc/stat, and lines of its other sections can look like anything. */
static bool take_line(void *state, const struct line *line)
{
	struct recording *recording = state;
	const char *section = recording->text->section;
	if (*section && strcmp(section, "CPU INFO") != 0)
		return false;
	struct span text = span_trim(line->text);
	if (recording->is_core_list && lists_core(text))
		recording->listed_cores = MIN(recording->listed_cores + 1, MAX_CORES);
	struct span stamp_text = line->stamp;
	struct marker stamp = NO_MARKER;
	if (!marker_take_prefix(&text, &stamp) && !marker_take_prefix(&stamp_text, &stamp))
		stamp = NO_MARKER;
	if (text.size && ((!*section && proc_text_take(recording->proc, line, text, &stamp)) ||
			  top_text_take(recording->top, line, text, &stamp)))
		return true;
	proc_text_pass(recording->proc, line);
	return false;
}

static void end_section(void *state)
{
	struct recording *recording = state;
	proc_text_end(recording->proc);
	top_text_end(recording->top);
}

static void close_parser(void *state)
{
	struct recording *recording = state;
	struct sink *sink = recording->text->sink;
	if (recording->listed_cores)
		sink_fact(sink, FACT_CPU_CORES, phrase_printf("%d", recording->listed_cores).text);
	top_text_free(recording->top);
	proc_text_free(recording->proc);
	g_free(recording);
}

const struct line_parser cpu_recording_parser = {
	.open = open_parser, .take = take_line, .end_section = end_section, .close = close_parser
};
