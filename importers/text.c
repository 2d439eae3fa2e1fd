#include "importers/text.h"

struct open_parser {
	const struct line_parser *parser;
	void *state;
};

static void offer_line(struct open_parser *parsers, size_t count, const struct line *line)
{
	for (size_t i = 0; i < count; i++) {
		struct open_parser taker = parsers[i];
		if (!taker.parser->take(taker.state, line))
			continue;
		if (i > 0 && parsers[0].parser->pause)
			parsers[0].parser->pause(parsers[0].state);
		memmove(parsers + 1, parsers, i * sizeof *parsers);
		parsers[0] = taker;
		return;
	}
}

static void end_section(struct open_parser *parsers, size_t count)
{
	for (size_t i = 0; i < count; i++)
		if (parsers[i].parser->end_section)
			parsers[i].parser->end_section(parsers[i].state);
}

void import_text(struct reader *reader, struct text *text, const struct line_parser *const *parsers, size_t count)
{
	AUTO_FREE(lines) lines = lines_new(reader);
	if (!lines)
		return;
	g_autofree struct open_parser *open = g_new(struct open_parser, count);
	for (size_t i = 0; i < count; i++)
		open[i] = (struct open_parser){ parsers[i], parsers[i]->open(text) };

	for (struct line line; lines_next(lines, &line);) {
		if (line.is_too_long)
			sink_warn(text->sink, line.number, "skipped a line of more than %d bytes", MAX_LINE_BYTES);
		offer_line(open, count, &line);
		if (text->ends_section)
			end_section(open, count);
		text->ends_section = false;
	}
	end_section(open, count);
	for (size_t i = 0; i < count; i++)
		open[i].parser->close(open[i].state);
}
