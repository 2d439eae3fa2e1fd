#include "reports/wording/runs.h"

#include <jansson.h>

char *run_notes_text(const struct run *run)
{
	json_auto_t *notes = json_loads(run->notes ?: "{}", 0, NULL);
	GString *text = g_string_new(NULL);
	for (void *note = json_object_iter(notes); note; note = json_object_iter_next(notes, note))
		g_string_append_printf(text, "%s%s=%s", text->len ? " " : "", json_object_iter_key(note),
				       json_string_value(json_object_iter_value(note)) ?: "");
	return g_string_free(text, false);
}
