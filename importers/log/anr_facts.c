#include "importers/log/anr_facts.h"

#include "importers/log/phrases.h"

#include <math.h>

/* The timeout is the shortest that Android uses for that kind; 0 where it is not known. */
static const struct {
	const char *words;
	const char *kind;
	int64_t timeout_ms;
} reasons[] = {
	{ "Input dispatching timed out", "input", 5000 },
	{ "executing service", "service", 20000 },
	{ "Executing service", "service", 20000 },
	{ "Broadcast of ", "broadcast", 10000 },
	{ "startForeground", "foreground service" },
	{ "ContentProvider not responding", "content provider" },
	{ "No response to onSt", "job" },
	{ "failed to complete startup", "start-up" },
	{ "", "other" },
};

void anr_add_reason(struct event_draft *draft, struct span reason)
{
	size_t i = 0;
	while (*reasons[i].words && !span_contains(reason, reasons[i].words))
		i++;
	event_draft_add_name(draft, DETAIL_REASON, span_of(reasons[i].kind));
	event_draft_add_integer(draft, DETAIL_TIMEOUT, reasons[i].timeout_ms ?: UNKNOWN);
	if (!draft->event.name)
		event_draft_name(&draft->event.name, component_in(reason));
}

void anr_take_pressure(struct event_draft *draft, struct span text, const char **key)
{
	if (span_take_prefix(&text, "----- Output from /proc/pressure/")) {
		*key = span_starts_with(text, "cpu")      ? DETAIL_CPU_PRESSURE
		       : span_starts_with(text, "memory") ? DETAIL_MEMORY_PRESSURE
		       : span_starts_with(text, "io")     ? DETAIL_IO_PRESSURE
							  : NULL;
	} else if (*key && span_starts_with(text, "some ")) {
		double percent = decimal_after(text, "avg10=");
		if (!isnan(percent))
			event_draft_add(draft, *key, json_real(percent));
		*key = NULL;
	}
}
