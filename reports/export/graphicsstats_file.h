/* A daily record as the `total` file that Android would read. */
#pragma once

#include "analyzer/rules/jank/device_math.h"

GString *graphicsstats_file_bytes(const struct daily_record *record);

/* <day>/<package>/<version>/total */
char *graphicsstats_file_path(const struct daily_record *record);
