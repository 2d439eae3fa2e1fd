/* Who logged a line. The fields are taken apart only on request, since few lines of a log matter. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

/* What the log's form leaves out is empty or UNKNOWN. */
struct log_fields {
	char priority;
	struct span tag;
	int64_t pid;
	int64_t tid;
	struct span process; /* only Android Studio prints it */
};

/* Takes the `log_fields` of a struct line. */
struct log_fields log_fields_parse(struct span text);
