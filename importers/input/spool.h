/* A pipe can be read only once, so code that must read it twice copies it to a temporary file. */
#pragma once

#include "importers/input/reader.h"

/* Copies what is left of the reader to a nameless file, and makes `fd` that file's descriptor, at its start. */
bool spool_onto(int fd, struct reader *reader, GError **error);
