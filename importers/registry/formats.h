/* Detects a file's format by its content, and turns it into records. */
#pragma once

#include "importers/importer.h"

/*
 * Raise this whenever an importer makes more or other records of the same bytes. An unchanged file that was stored
 * under a lower version is then read again when it is imported again.
 */
enum {
	IMPORTERS_VERSION = 3
};

/* About how much memory import_file() needs for a file that starts so. */
int64_t import_memory_bytes(struct span head, int64_t size_bytes);

/* Whatever cannot be used becomes a diagnostic. May leave the end of the input unread. */
void import_file(struct reader *reader, const char *relative_path, struct sink *sink);
