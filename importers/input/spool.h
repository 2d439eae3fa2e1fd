/* A pipe can be read only once, so code that must read it twice copies it to a temporary file. */
#pragma once

#include "importers/input/reader.h"

/* In $TMPDIR. Returns its descriptor, or -1. */
int open_nameless_file(GError **error);

/* Copies what is left of the reader to a nameless file, and makes `fd` that file's descriptor, at its start. */
bool spool_onto(int fd, struct reader *reader, GError **error);
