/* The rows of a CPU snapshot as JSON text, in the three columns that schema/cpu.sql describes. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

enum readings_column {
	READINGS_STAT,
	READINGS_FREQUENCIES,
	READINGS_TASKS,
	READINGS_COLUMNS
};

/* Appends nothing if the snapshot has no such rows. */
void readings_to_json(const struct cpu_snapshot *snapshot, enum readings_column column, GString *json);

/* Appends the rows to the draft. Returns false for any text that readings_to_json() cannot have written. */
bool readings_from_json(struct span json, enum readings_column column, struct snapshot_draft *draft);
