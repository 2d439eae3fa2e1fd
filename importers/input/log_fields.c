/*
 *	u0_a9  4100  4130 I Tag     :			threadtime; the uid is optional
 *	I/Tag     (u0_a9: 4100):			time and brief; tag has no brackets
 *	4100-4130/com.acme.shop I/Tag:			Android Studio
 *	4100-4130  Tag  com.acme.shop  I		and from 2022
 */
#include "importers/input/log_fields.h"

static bool is_brief(struct span text)
{
	return text.size >= 2 && text.data[1] == '/' && !span_starts_with_digit(text);
}

static void read_brief(struct span text, struct log_fields *fields)
{
	struct span tag;
	struct span ids;
	fields->priority = text.data[0];
	fields->tag = span_trim(span_from(text, 2));
	if (!span_take_suffix(&text, ")") || !span_split_last(span_from(text, 2), "(", &tag, &ids))
		return;
	span_split(ids, ":", NULL, &ids);
	if (span_to_i64(span_trim(ids), &fields->pid))
		fields->tag = span_trim(tag);
}

/* Studio writes ? or pid-4100 for a process that it does not know, and shortens long names. */
static void read_process(struct span name, struct log_fields *fields)
{
	if (!span_equals(name, "?") && !span_starts_with(name, "pid-") && !span_contains(name, "..."))
		fields->process = name;
}

/* `text` follows the tid. */
static void read_studio(struct span text, struct log_fields *fields)
{
	if (span_take_prefix(&text, "/"))
		read_process(span_take_word(&text), fields);
	text = span_trim(text);
	if (is_brief(text)) {
		read_brief(text, fields);
	} else if (text.size) {
		fields->priority = text.data[--text.size];
		struct span process;
		fields->tag = span_trim(text);
		if (span_split_last(fields->tag, " ", &fields->tag, &process))
			read_process(process, fields);
		fields->tag = span_trim(fields->tag);
	}
}

struct log_fields log_fields_parse(struct span text)
{
	struct log_fields fields = { ' ', span_of(""), UNKNOWN, UNKNOWN, span_of("") };
	text = span_trim(text);
	span_take_suffix(&text, ":");
	struct span rest = text;
	if (span_take_i64(&rest, &fields.pid) && span_take_prefix(&rest, "-") && span_take_i64(&rest, &fields.tid)) {
		read_studio(rest, &fields);
		return fields;
	}
	fields.pid = UNKNOWN;
	for (; text.size && !is_brief(text); text = span_trim_start(text)) {
		struct span word = span_take_word(&text);
		int64_t id;
		if (span_to_i64(word, &id)) {
			fields.pid = known_or(fields.tid, id);
			fields.tid = id;
		} else if (word.size == 1) {
			fields.priority = word.data[0];
			fields.tag = span_trim(text);
			return fields;
		}
	}
	if (text.size)
		read_brief(text, &fields);
	return fields;
}
