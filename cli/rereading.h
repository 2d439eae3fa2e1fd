/* Lets a command read its PATHs twice, though one of them is standard input. */
#pragma once

#include "analyzer/base/error.h"

/* Before the first reading. Puts a copy that has no name in the place of standard input, and refuses other pipes. */
bool prepare_rereading(char *const *paths, GError **error);

/* Before the second. */
bool begin_rereading(char *const *paths, GError **error);
