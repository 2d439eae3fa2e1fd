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

/* Whatever cannot be used becomes a diagnostic. May leave the end of the input unread. */
void import_file(struct reader *reader, const char *relative_path, struct sink *sink);
