/*
 * Writes a document piece by piece, in the bytes that json_write() gives for the whole. jansson's tree of a fleet's
 * results would take ten times their text. A failed write shows in the stream's error flag.
 */
#pragma once

#include "reports/json/values.h"

struct json_writer {
	FILE *out;
	int depth;
	bool is_empty; /* the innermost open array or object */
};

/* Begins an object with the members of json_document(). json_end_object() ends it. */
struct json_writer json_begin_document(FILE *out);

/* These two are for within an object. The key needs no escapes. The members' object is taken over. */
void json_begin_array(struct json_writer *writer, const char *key);
void json_put_members(struct json_writer *writer, json_t *object);

/* These two are for within an array. The element is taken over. */
void json_begin_object(struct json_writer *writer);
void json_put_element(struct json_writer *writer, json_t *element);

void json_end_array(struct json_writer *writer);
void json_end_object(struct json_writer *writer);
