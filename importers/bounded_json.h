/* Parses a whole JSON file with jansson, but gives up before the tree could take more memory than is allowed. */
#pragma once

#include "analyzer/model/records.h"
#include "importers/input/reader.h"

#include <jansson.h>

/* Warns and returns NULL if the file is damaged or past a limit. Numbers become reals; NaN and Infinity, null. */
json_t *read_bounded_json(struct reader *reader, struct sink *sink);
