/*
 * Tells a capture that failed from a file that merely lies beside the captures. A layout labels feed/notes.txt as it
 * does feed/3.txt, so the names of the captures that have data are the only guide.
 */
#pragma once

#include "analyzer/results/gate/attempts.h"

struct capture_names {
	GHashTable *extensions;
	GHashTable *iteration_shapes; /* each label with its numbers blanked; empty text for no label */
	bool are_numbered;
};

/* `apps` holds struct app, grouped by iteration. */
struct capture_names capture_names_of(const GPtrArray *apps);
void capture_names_clear(struct capture_names *names);

/* The more clearly an attempt failed, the less its name has to resemble the others. */
bool is_named_like_capture(const struct capture_names *names, const struct attempt *attempt);
