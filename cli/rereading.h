/* Lets a command read its PATHs twice, though one of them is standard input. */
#pragma once

#include "analyzer/base/error.h"

/* Call before the first reading. Replaces standard input by a temporary copy, and refuses other pipes. */
bool prepare_rereading(char *const *paths, GError **error);

/* Call before the second reading. */
bool begin_rereading(char *const *paths, GError **error);
