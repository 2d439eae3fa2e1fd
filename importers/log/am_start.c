/*
 * What `am start -W` prints. It has no date.
 *
 *	Status: ok
 *	LaunchState: COLD		from Android 10
 *	Activity: com.acme.shop/.Main
 *	TotalTime: 1204
 */
#include "importers/log/parsers.h"

#include "importers/log/event_draft.h"
#include "importers/log/phrases.h"

enum {
	MAX_BLOCK_LINES = 8 /* from the first line that is read to the time */
};

struct am_start {
	struct text *text;
	struct event_draft launch;
	int64_t first_line; /* of what the draft holds */
	bool has_sent;
};

static void *open_parser(struct text *text)
{
	return g_memdup2(&(struct am_start){ text }, sizeof(struct am_start));
}

static void begin_block(struct am_start *parser, int64_t line)
{
	event_draft_clear(&parser->launch);
	parser->launch.event = event_of(EVENT_LAUNCH, FROM_COMMAND, line);
	parser->first_line = line;
}

static void take_time(struct am_start *parser, struct span ms, const struct line *line)
{
	struct event_draft *launch = &parser->launch;
	if (!event_draft_length(launch, ns_of_ms_field(ms)))
		return;
	if (line->is_cut) {
		sink_warn(parser->text->sink, line->number,
			  "the last line has no line end, so its launch time may have lost digits");
	}
	launch->event.line = line->number;
	event_draft_send(launch, ms, parser->text->sink);
	parser->has_sent = true;
	parser->first_line = 0;
}

static bool take_line(void *state, const struct line *line)
{
	struct am_start *parser = state;
	if (*parser->text->section || line->log_fields.size)
		return false;
	struct span text = span_trim(line->text);
	bool is_status = span_starts_with(text, "Status: ");
	bool is_state = span_take_prefix(&text, "LaunchState: ");
	bool is_activity = span_take_prefix(&text, "Activity: ");
	bool is_time = span_take_prefix(&text, "TotalTime: ");
	if (!is_status && !is_state && !is_activity && !is_time)
		return false;
	if (is_status || !parser->first_line || line->number - parser->first_line > MAX_BLOCK_LINES)
		begin_block(parser, line->number);
	if (is_state)
		event_draft_add_name(&parser->launch, DETAIL_LAUNCH_STATE, span_take_word(&text));
	else if (is_activity)
		event_draft_component(&parser->launch, span_take_word(&text));
	else if (is_time)
		take_time(parser, text, line);
	return false;
}

static void close_parser(void *state)
{
	struct am_start *parser = state;
	if (parser->has_sent)
		sink_format(parser->text->sink, "am-start");
	event_draft_clear(&parser->launch);
	g_free(parser);
}

const struct line_parser am_start_parser = { .open = open_parser, .take = take_line, .close = close_parser };
