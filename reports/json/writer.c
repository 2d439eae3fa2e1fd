#include "reports/json/writer.h"

#include <stdlib.h>

static void break_line(const struct json_writer *writer)
{
	fputc('\n', writer->out);
	for (int i = 0; i < writer->depth * JSON_INDENT_WIDTH; i++)
		fputc(' ', writer->out);
}

/* `key` is NULL in an array. */
static void begin_item(struct json_writer *writer, const char *key)
{
	if (!writer->is_empty)
		fputc(',', writer->out);
	writer->is_empty = false;
	break_line(writer);
	if (key)
		fprintf(writer->out, "\"%s\": ", key);
}

/* A string's own line breaks are escaped, so each one in the text is jansson's layout. */
static void put_item(struct json_writer *writer, const char *key, const json_t *value)
{
	begin_item(writer, key);
	char *text = json_dumps(value, JSON_INDENT(JSON_INDENT_WIDTH) | JSON_DIGITS | JSON_ENCODE_ANY);
	for (char *rest = text; rest;) {
		fputs(strsep(&rest, "\n"), writer->out);
		if (rest)
			break_line(writer);
	}
	free(text);
}

static void open_bracket(struct json_writer *writer, char bracket)
{
	fputc(bracket, writer->out);
	writer->depth++;
	writer->is_empty = true;
}

static void close_bracket(struct json_writer *writer, char bracket)
{
	writer->depth--;
	if (!writer->is_empty)
		break_line(writer);
	writer->is_empty = false;
	fputc(bracket, writer->out);
	if (!writer->depth)
		fputc('\n', writer->out);
}

struct json_writer json_begin_document(FILE *out)
{
	struct json_writer writer = { out };
	open_bracket(&writer, '{');
	json_put_members(&writer, json_document());
	return writer;
}

void json_begin_array(struct json_writer *writer, const char *key)
{
	begin_item(writer, key);
	open_bracket(writer, '[');
}

void json_put_members(struct json_writer *writer, json_t *object)
{
	for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member))
		put_item(writer, json_object_iter_key(member), json_object_iter_value(member));
	json_decref(object);
}

void json_begin_object(struct json_writer *writer)
{
	begin_item(writer, NULL);
	open_bracket(writer, '{');
}

void json_put_element(struct json_writer *writer, json_t *element)
{
	put_item(writer, NULL, element);
	json_decref(element);
}

void json_end_array(struct json_writer *writer)
{
	close_bracket(writer, ']');
}

void json_end_object(struct json_writer *writer)
{
	close_bracket(writer, '}');
}
