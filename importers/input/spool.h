/* A pipe can be read only once. Whatever must read it twice reads a copy. */
#pragma once

#include "importers/input/reader.h"

/* Copies what is left of the reader to a nameless file, and makes `fd` that file's descriptor, at its start. */
bool spool_onto(int fd, struct reader *reader, GError **error);
