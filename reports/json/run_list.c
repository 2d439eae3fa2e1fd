#include "reports/json/run_list.h"

#include "reports/json/values.h"

void write_runs_json(FILE *out, const struct listed_run *runs, size_t count)
{
	json_auto_t *document = json_document();
	json_t *array = json_array();
	json_object_set_new(document, "runs", array);
	for (const struct listed_run *listed = runs; listed < runs + count; listed++) {
		json_t *object = json_object();
		json_object_set_new(object, "run", json_of_text(listed->run.name));
		json_object_set_new(object, "origin", json_of_text(listed->run.origin));
		json_object_set_new(object, "time_unix_ms", json_of_integer(listed->run.time_unix_ms));
		json_object_set_new(object, "notes", json_of_notes(listed->run.notes));
		json_object_set_new(object, "files", json_integer(listed->contents.files));
		json_object_set_new(object, "packages", json_integer(listed->packages));
		json_object_set_new(object, "devices", json_integer(listed->contents.devices));
		json_object_set_new(object, "scenarios", json_integer(listed->contents.scenarios));
		json_object_set_new(object, "iterations", json_integer(listed->contents.iterations));
		json_array_append_new(array, object);
	}
	json_write(out, document);
}
