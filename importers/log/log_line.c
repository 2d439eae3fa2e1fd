/*
 * The text layer removes the prefixes of most forms. These are left:
 *
 *	[ 03-09 14:20:31.250  4100: 4100 I/Tag ]	long: the message follows on lines of its own
 *	I( 4100) message  (Tag)				process
 *	I( 4100: 4130) message				thread
 *	<6>[ 8120.500000] lowmemorykiller: message	the kernel; vendors put more before the tag
 */
#include "importers/log/log_line.h"

#include "analyzer/base/pack.h"

#define KERNEL_TAG "lowmemorykiller: "

void log_reader_clear(struct log_reader *reader)
{
	if (reader->fields) {
		g_string_free(reader->stamp, true);
		g_string_free(reader->fields, true);
	}
}

/* Writes the fields as threadtime has them. `ids` is "pid", "pid:tid" or "uid:pid:tid". */
static void set_fields(struct log_reader *reader, struct span stamp, struct span ids, char priority, struct span tag)
{
	reader->stamp = g_string_append_len(g_string_truncate(reader->stamp ?: g_string_new(NULL), 0), stamp.data,
					    (gssize)stamp.size);
	reader->fields = reader->fields ?: g_string_new(NULL);
	tag = span_trim(tag);
	if (span_contains(ids, ":")) {
		g_string_printf(reader->fields, "%.*s", (int)ids.size, ids.data);
		g_strdelimit(reader->fields->str, ":", ' ');
		g_string_append_printf(reader->fields, " %c %.*s:", priority, (int)tag.size, tag.data);
	} else {
		g_string_printf(reader->fields, "%c/%.*s(%.*s):", priority, (int)tag.size, tag.data, (int)ids.size,
				ids.data);
	}
}

static bool take_long_heading(struct log_reader *reader, struct span text)
{
	struct span head;
	struct span tag;
	if (!span_take_prefix(&text, "[ ") || !span_take_suffix(&text, " ]") || !span_split(text, "/", &head, &tag) ||
	    head.size < 3 || !is_blank(head.data[head.size - 2]))
		return false;
	char priority = head.data[--head.size];
	struct span ids = head = span_trim(head);
	struct span first = span_take_word(&ids);
	if (span_contains(first, "-"))
		span_take_word(&ids);
	if (span_starts_with(ids, " +") || span_starts_with(ids, " -"))
		span_take_word(&ids);
	if (!span_starts_with_digit(first) || !span_contains(ids, ":"))
		return false;
	set_fields(reader, span_first(head, head.size - ids.size), ids, priority, tag);
	return true;
}

static bool take_bracketed_ids(struct log_reader *reader, struct span *text)
{
	struct span ids;
	struct span message;
	struct span tag = span_of("");
	if (text->size < 2 || text->data[1] != '(' ||
	    !span_contains(span_of("VDIWEF"), (char[]){ text->data[0], '\0' }) ||
	    !span_split(span_from(*text, 2), ") ", &ids, &message) || !ids.size || !is_digit(ids.data[ids.size - 1]))
		return false;
	if (!span_contains(ids, ":") && span_take_suffix(&message, ")"))
		span_split_last(message, "  (", &message, &tag);
	set_fields(reader, span_of(""), ids, text->data[0], tag);
	*text = message;
	return true;
}

/* Of the kernel's lines only those of one tag matter, and the others are not taken for a log. */
static bool take_kernel_line(const struct line *line, struct log_line *log)
{
	struct span before;
	if (!span_split(line->text, KERNEL_TAG, &before, &log->message))
		return false;
	if (!log->stamp.size && span_split(before, "[", NULL, &before))
		log->stamp = span_trim(span_take_field(&before, ']'));
	log->fields = span_of("I/" KERNEL_TAG);
	log->is_of_kernel = true;
	return true;
}

bool log_reader_take(struct log_reader *reader, const struct line *line, struct log_line *log)
{
	*log = (struct log_line){ line->stamp, line->log_fields, line->text };
	if (!line->text.size) {
		reader->is_in_long_entry = false;
		return log->fields.size;
	}
	char first = line->text.data[0];
	bool may_be_of_kernel =
		log->fields.size ? first == 'l' || first == '(' : log->stamp.size || first == '<' || first == '[';
	if (may_be_of_kernel && take_kernel_line(line, log))
		return true;
	if (log->fields.size)
		return true;
	if (first == '[' && take_long_heading(reader, span_trim(line->text))) {
		reader->is_in_long_entry = true;
		return false;
	}
	if (!reader->is_in_long_entry && !take_bracketed_ids(reader, &log->message))
		return false;
	log->stamp = span_of_string(reader->stamp);
	log->fields = span_of_string(reader->fields);
	return true;
}
