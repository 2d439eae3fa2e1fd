/* Chooses a file's labels: one that was given outright beats the layout's, which beats a default. */
#pragma once

#include "analyzer/ingest/ingest.h"
#include "analyzer/model/layout.h"

struct labelling {
	struct layout *layout;       /* may be NULL */
	const char *top_folder;      /* an archive's single top folder, with its slash; else empty */
	const char *default_package; /* may be NULL */
	const char *default_run;
	GStringChunk *strings; /* keeps the labels that are made from a file's name */
};

/* Completes the labels that the file was given. Returns false if there is a layout that its path does not fit. */
bool label_file(const struct labelling *labelling, const char *label_path, struct incoming_file *file);

/*
 * For runs that are not kept, where two folders of one name need no --run: the second is named by its origin.
 * `origins_by_run` owns its keys and values, and remembers the names so far.
 */
const char *distinct_run_name(GHashTable *origins_by_run, const char *name, const char *origin);
