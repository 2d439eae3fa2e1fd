/* What there is to say after an import: its tally, what the runs now hold, and its diagnostics in groups. */
#pragma once

#include "analyzer/model/import_tally.h"
#include "analyzer/results/catalog/message_groups.h"
#include "analyzer/store/files.h"
#include "analyzer/store/runs.h"

struct run_outcome {
	const struct run_tally *tally;
	struct run_contents contents; /* this and the rest only of a new run */
	int64_t package_count;
	const char *package; /* the first */
};

struct import_outcome {
	const struct import_tally *tally;
	GArray *runs; /* of struct run_outcome */
	struct message_groups messages;
	int64_t unread_files;  /* of bugreports, left unread */
	bool has_met_database; /* the database being written was among the files */
	GStringChunk *strings;
};

/* Borrows the tally. */
struct import_outcome import_outcome_of(struct store *store, const struct import_tally *tally);
void import_outcome_clear(struct import_outcome *outcome);
