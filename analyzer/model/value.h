/* One cell of a result whose columns are not known in advance: a query's, or an export's. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

enum value_type {
	VALUE_NULL,
	VALUE_INTEGER,
	VALUE_REAL,
	VALUE_TEXT,
};

struct value {
	enum value_type type;
	union {
		int64_t integer;
		double real;
		const char *text; /* borrowed; valid UTF-8 */
	};
};

/* Takes the column names once, and then the rows. Returning false stops the producer. */
struct row_sink {
	bool (*columns)(struct row_sink *sink, const char *const *names, size_t count);
	bool (*row)(struct row_sink *sink, const struct value *values);
};
