/* A sink that keeps nothing, but reads what it is given and aborts if that breaks a promise of records.h. */
#pragma once

#include "analyzer/model/records.h"

struct checking_sink {
	struct sink sink;
	int64_t records; /* all but diagnostics */
};

struct checking_sink checking_sink_new(void);
