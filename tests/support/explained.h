/* A trace of one app, read in this process and without a database: its frames, its causes and its messages. */
#pragma once

#include "analyzer/model/records.h"
#include "analyzer/rules/causes/cause_ranking.h"
#include "analyzer/rules/causes/self_times.h"
#include "importers/input/reader.h"

struct explained {
	struct sink sink;
	struct trace_process process; /* the last, without its names */
	char *package;
	GArray *frames; /* of struct trace_frame by start, without their arrays */
	GArray *causes; /* of struct ranked_cause */
	GString *messages;
	int64_t warnings;
	struct activities *activities;
	GArray *numbers; /* by the number of an activity in its process */
	struct cause_ranking *ranking;
	struct self_time_sums self_times;
	GArray *slow_times;
};

struct explained *explained_of(struct span trace);
struct explained *explained_from(struct reader *reader);
void explained_free(struct explained *explained);
DEFINE_AUTO_FREE(explained, explained_free)

const struct trace_frame *explained_frame(const struct explained *explained, guint index);

/* The largest cause that is no consequence of another; NULL if there is none. */
const struct ranked_cause *explained_first_cause(const struct explained *explained);
