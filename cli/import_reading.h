/* The reading of one file of an import, which for a large file can go on while the walk moves to the next. */
#pragma once

#include "analyzer/ingest/pipeline.h"
#include "cli/progress.h"
#include "importers/input/input.h"

struct reading_terms {
	int64_t stored_size;      /* of the file's latest stored version, or UNKNOWN */
	int64_t given_period_ns;  /* as in struct sink */
	const char *unfit_layout; /* the layout, if the file's path does not fit it; else NULL */
	bool is_only_file;        /* so a thread of its own would gain nothing */
	struct progress *progress;
};

/* Pass the result to pipeline_read(), which frees it. It may take over the input's reader. */
struct file_reading file_reading_of(const struct input *input, const struct reading_terms *terms);
