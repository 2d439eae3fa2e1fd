/* Detects a file's format by its content, and turns it into records. */
#pragma once

#include "importers/importer.h"

/* Whatever cannot be used becomes a diagnostic. May leave the end of the input unread. */
void import_file(struct reader *reader, const char *relative_path, struct sink *sink);
