/*
 *	No process found for: com.example.app
 *	Failure while dumping the app: ProcessRecord{...}
 *	Got a RemoteException while dumping the app ProcessRecord{...}
 */
#include "importers/gfx/refusals.h"

#include "analyzer/base/names.h"
#include "analyzer/model/failure_warning.h"

enum {
	MAX_NAME_BYTES = 200,
	MAX_APPS = 100, /* held at once, since they are searched in turn */
};

struct refusal {
	bool is_running;
	char *app;
	int64_t first_line;
	int64_t count;
};

struct refusals {
	struct sink *sink;
	struct refusal held[MAX_APPS];
	size_t held_count;
};

struct refusals *refusals_new(struct sink *sink)
{
	struct refusals *refusals = g_new0(struct refusals, 1);
	refusals->sink = sink;
	return refusals;
}

static void flush(struct refusals *refusals)
{
	for (size_t i = 0; i < refusals->held_count; i++) {
		struct refusal *refusal = &refusals->held[i];
		if (refusal->is_running)
			warn_no_answer(refusals->sink, refusal->first_line, refusal->app, refusal->count);
		else
			warn_not_running(refusals->sink, refusal->first_line, refusal->app, refusal->count);
		g_free(refusal->app);
	}
	refusals->held_count = 0;
}

static void count_refusal(struct refusals *refusals, bool is_running, struct span name, int64_t line)
{
	g_autofree char *app = name_from_bytes(span_first(name, MAX_NAME_BYTES));
	for (size_t i = 0; i < refusals->held_count; i++) {
		struct refusal *earlier = &refusals->held[i];
		if (earlier->is_running == is_running && strcmp(earlier->app, app) == 0) {
			earlier->count++;
			return;
		}
	}
	if (refusals->held_count == MAX_APPS)
		flush(refusals);
	refusals->held[refusals->held_count++] = (struct refusal){ is_running, g_steal_pointer(&app), line, 1 };
}

bool refusals_take(struct refusals *refusals, struct span text, int64_t line, const char *process)
{
	if (span_take_prefix(&text, "No process found for: "))
		count_refusal(refusals, false, text, line);
	else if (span_starts_with(text, "Failure while dumping the app") ||
		 span_starts_with(text, "Got a RemoteException while dumping the app"))
		count_refusal(refusals, true, span_of(process ?: "the app"), line);
	else
		return false;
	return true;
}

void refusals_close(struct refusals *refusals)
{
	flush(refusals);
	g_free(refusals);
}
