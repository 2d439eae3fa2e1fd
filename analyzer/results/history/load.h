/* Reads a history. It holds one run's catalog at a time, so the time is linear and the memory is that of the values. */
#pragma once

#include "analyzer/results/history/history.h"

struct history_options {
	const char *const *keys; /* NULL-terminated; NULL for the usual metrics */
	GArray *margins;         /* of struct margin_rule; may be NULL */
	enum source source;      /* SOURCE_COUNT for all */
	bool wants_iterations;   /* each point also gets its iterations' values, which takes longer */
};

/* Borrows the store, the selection and the keys. Fails with GFX_ERROR_NO_DATA if there would be no series. */
struct history *history_load(struct store *store, const struct selection *selection,
			     const struct history_options *options, GError **error);
