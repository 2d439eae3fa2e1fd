/* What a gate concludes, and the sentences that say why. */
#pragma once

#include "analyzer/results/frames/app.h"

/* A worse outcome is greater: a failure stands even if something else is missing. */
enum gate_outcome {
	GATE_PASSED,
	GATE_INCOMPLETE, /* something could not be judged */
	GATE_FAILED,
};

const char *gate_outcome_key(enum gate_outcome outcome);

/* Fewer frames than this pass no gate, unless the user says otherwise. */
enum {
	DEFAULT_MIN_FRAMES = 100
};

struct remarks {
	GArray *obstacles; /* of struct caution: what kept a verdict from being reached, with the remedy */
	GArray *cautions;  /* of struct caution: what to bear in mind */
};

struct remarks remarks_new(void);
void remarks_clear(struct remarks *remarks);

/* Adds a sentence to a list of obstacles or cautions, unless the list has it already. */
G_GNUC_PRINTF(3, 4) void remark(GArray *list, const char *key, const char *format, ...);

bool has_sentence(const GArray *list, const char *text);

/* These two add sentences that were made elsewhere, after `whose` and a colon unless that is NULL. */
void remark_on_behalf(GArray *list, const struct caution *caution, const char *whose);
void remark_on_each(GArray *list, const GArray *cautions, const char *whose);
