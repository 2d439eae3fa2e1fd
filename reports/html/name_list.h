/* Names that a page's data repeats, kept once in a list and given by their index. */
#pragma once

#include "analyzer/base/cleanup.h"

#include <jansson.h>

struct name_list {
	json_t *names;
	GHashTable *indexes;
};

struct name_list name_list_empty(void);
void name_list_clear(struct name_list *list);

/* Adds the name if it is new. NULL is the empty name. */
guint name_index(struct name_list *list, const char *name);

/* A JSON string in which control characters show as they do in the rest of the page. NULL is the empty name. */
json_t *json_of_name(const char *name);
