/*
 * The ANRs that `dumpsys dropbox` lists, which reach back further than any log. Android 7 prints no PID.
 *
 *	2024-03-09 14:20:36 data_app_anr (compressed text, 20480 bytes)
 *	    Process: com.acme.shop/PID: 4100/Flags: 0x38c8be46/Package: ...
 *	2024-03-08 09:12:02 system_app_anr (contents lost)
 */
#include "importers/log/parsers.h"

#include "importers/log/event_draft.h"
#include "importers/log/phrases.h"

struct dropbox_list {
	struct text *text;
	struct event_draft anr; /* if this has a time, the entry's second line may follow */
	bool has_sent;
};

struct span dropbox_heading_tag(const struct line *line)
{
	struct span text = line->text;
	if (!line->stamp.size || line->log_fields.size)
		return span_of("");
	struct span tag = span_take_word(&text);
	text = span_trim(text);
	bool is_heading = span_starts_with(text, "(") &&
			  (span_ends_with(text, " bytes)") || span_equals(text, "(contents lost)"));
	return is_heading ? tag : span_of("");
}

static void *open_parser(struct text *text)
{
	return g_memdup2(&(struct dropbox_list){ text }, sizeof(struct dropbox_list));
}

static void end_entry(void *state)
{
	struct dropbox_list *list = state;
	if (list->anr.event.stamp.clock == STAMP_NONE)
		return;
	event_draft_send(&list->anr, span_of(""), list->text->sink);
	event_draft_clear(&list->anr);
	list->has_sent = true;
}

static bool take_line(void *state, const struct line *line)
{
	struct dropbox_list *list = state;
	struct event *anr = &list->anr.event;
	if (anr->stamp.clock != STAMP_NONE) {
		struct span text = span_trim(line->text);
		if (span_starts_with(text, "/data/")) /* with --file, the path comes first */
			return false;
		/* The line is cut to 70 characters, so a field counts only with the slash after it. */
		struct span field = text;
		bool is_whole = !line->is_cut && !span_ends_with(text, "...");
		if ((span_split(text, "/", &field, &text) || is_whole) && span_take_prefix(&field, "Process: "))
			event_draft_name(&anr->process, field);
		if (span_take_prefix(&text, "PID: ") && span_split(text, "/", &field, NULL))
			anr->pid = id_of(field);
		end_entry(list);
	}
	const char *section = list->text->section;
	if (span_ends_with(dropbox_heading_tag(line), "_anr") && (!*section || strcmp(section, "dropbox") == 0)) {
		*anr = event_of(EVENT_ANR, FROM_DROPBOX_LIST, line->number);
		anr->stamp = stamp_parse(line->stamp);
	}
	return false;
}

static void close_parser(void *state)
{
	struct dropbox_list *list = state;
	if (list->has_sent)
		sink_format(list->text->sink, "dropbox-list");
	g_free(list);
}

const struct line_parser dropbox_list_parser = {
	.open = open_parser, .take = take_line, .end_section = end_entry, .close = close_parser
};
