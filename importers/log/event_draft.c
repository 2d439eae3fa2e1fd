#include "importers/log/event_draft.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/names.h"
#include "analyzer/rules/events/details.h"

#include <xxhash.h>

enum {
	MAX_NAME_BYTES = 300
};

#define LONGEST_EVENT_NS (30 * MS_PER_DAY * NS_PER_MS)

void event_draft_clear(struct event_draft *draft)
{
	g_free((char *)draft->event.process);
	g_free((char *)draft->event.package);
	g_free((char *)draft->event.name);
	json_decref(draft->details);
	*draft = (struct event_draft){ 0 };
}

char *logged_name(struct span name)
{
	return name_from_bytes(span_first(span_trim(name), MAX_NAME_BYTES));
}

void event_draft_name(const char **member, struct span name)
{
	g_free((char *)*member);
	*member = span_trim(name).size ? logged_name(name) : NULL;
}

void event_draft_component(struct event_draft *draft, struct span component)
{
	event_draft_name(&draft->event.name, component);
	event_draft_name(&draft->event.package, span_take_field(&component, '/'));
}

bool event_draft_length(struct event_draft *draft, int64_t duration_ns)
{
	if (duration_ns < 0 || duration_ns > LONGEST_EVENT_NS)
		return false;
	draft->event.duration_ns = duration_ns;
	draft->event.value = ns_to_ms(duration_ns);
	return true;
}

void event_draft_add(struct event_draft *draft, const char *key, json_t *value)
{
	draft->details = draft->details ?: json_object();
	json_object_set_new(draft->details, key, value);
}

void event_draft_add_integer(struct event_draft *draft, const char *key, int64_t value)
{
	if (is_known(value))
		event_draft_add(draft, key, json_integer(value));
}

void event_draft_add_name(struct event_draft *draft, const char *key, struct span name)
{
	g_autofree char *text = logged_name(name);
	if (*text)
		event_draft_add(draft, key, json_string(text));
}

void event_draft_send(struct event_draft *draft, struct span printed, struct sink *sink)
{
	g_autofree char *details = details_print(draft->details);
	struct event event = draft->event;
	event.details = details;
	printed = span_trim(printed);
	/* The kind and the source are hashed too, so that sorting by digest puts only true copies side by side. */
	uint64_t seed =
		identity_add_text(identity_add_text(0, event_kinds[event.kind].name), event_source_name(event.source));
	event.digest = (int64_t)(XXH3_64bits_withSeed(printed.data, printed.size, seed) >> 1);
	sink_put(sink, &event);
}
