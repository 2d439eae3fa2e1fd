/* What the import of a report's files warned of. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/results/catalog/message_groups.h"

/* The warnings of the selected files. */
struct message_groups import_warnings_of(const struct catalog *catalog);
