/* The text of a script that reads /proc, cpufreq or top in a loop. They are one parser because they share its times. */
#include "importers/cpu/recording.h"

#include "importers/cpu/proc.h"

struct recording {
	struct text *text;
	struct proc_text *proc;
};

static void *open_parser(struct text *text)
{
	return g_memdup2(&(struct recording){ text, proc_text_new(text) }, sizeof(struct recording));
}

static bool take_line(void *state, const struct line *line)
{
	struct recording *recording = state;
	if (*recording->text->section)
		return false;
	struct span text = span_trim(line->text);
	struct span stamp_text = line->stamp;
	struct marker stamp = NO_MARKER;
	if (!marker_take_prefix(&text, &stamp) && !marker_take_prefix(&stamp_text, &stamp))
		stamp = NO_MARKER;
	if (text.size && proc_text_take(recording->proc, line, text, &stamp))
		return true;
	proc_text_pass(recording->proc, line);
	return false;
}

static void end_section(void *state)
{
	proc_text_end(((struct recording *)state)->proc);
}

static void close_parser(void *state)
{
	proc_text_free(((struct recording *)state)->proc);
	g_free(state);
}

const struct line_parser cpu_recording_parser = {
	.open = open_parser, .take = take_line, .end_section = end_section, .close = close_parser
};
