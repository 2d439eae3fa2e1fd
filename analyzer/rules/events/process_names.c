#include "analyzer/rules/events/process_names.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"
#include "analyzer/base/search.h"

enum {
	REPEAT_MS = 60000, /* a name that was noted this recently is not noted again */
	ANY_CAPTURE = -1,
};

/* A pid had a name at a moment. */
struct naming {
	int64_t moment;
	int64_t capture_id;
	const char *process;
	bool is_start;
};

struct process_names {
	GStringChunk *strings;
	GHashTable *namings; /* by pid and axis: arrays of struct naming, by moment once settled */
	GHashTable *undated; /* by pid and capture: a name, or NULL where dumps disagree */
};

struct process_names *process_names_new(void)
{
	struct process_names names = {
		g_string_chunk_new(4096),
		g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref),
		g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
	};
	return g_memdup2(&names, sizeof names);
}

void process_names_free(struct process_names *names)
{
	g_string_chunk_free(names->strings);
	g_hash_table_unref(names->namings);
	g_hash_table_unref(names->undated);
	g_free(names);
}

static int64_t key_of(int64_t pid, int64_t scope)
{
	return (int64_t)identity_add_number(identity_add_number(0, pid), scope);
}

static int64_t dated_key_of(const struct counted_event *event)
{
	int64_t axis = event->axis == AXIS_LINES ? AXIS_LINES + event->capture_id : event->axis;
	return key_of(event->event.pid, 2 * axis + event->event.is_of_earlier_boot);
}

void process_names_add_undated(struct process_names *names, int64_t capture_id, int64_t pid, const char *process)
{
	char *name = g_string_chunk_insert_const(names->strings, process);
	const int64_t keys[] = { key_of(pid, capture_id), key_of(pid, ANY_CAPTURE) };
	for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
		void *known;
		bool agrees = !g_hash_table_lookup_extended(names->undated, &keys[i], NULL, &known) || known == name;
		g_hash_table_insert(names->undated, g_memdup2(&keys[i], sizeof keys[i]), agrees ? name : NULL);
	}
}

void process_names_survey(struct process_names *names, const struct counted_event *record)
{
	const struct event *event = &record->event;
	if (!event->process || !is_known(event->pid) || event->source == FROM_KERNEL_LOG) /* the kernel cuts names */
		return;
	if (event->source == FROM_COMMAND) {
		process_names_add_undated(names, record->capture_id, event->pid, event->process);
		return;
	}
	int64_t key = dated_key_of(record);
	struct naming naming = { record->moment, record->capture_id,
				 g_string_chunk_insert_const(names->strings, event->process),
				 event->kind == EVENT_PROCESS_START };
	GArray *list = g_hash_table_lookup(names->namings, &key);
	if (!list) {
		list = g_array_new(false, false, sizeof naming);
		g_hash_table_insert(names->namings, g_memdup2(&key, sizeof key), list);
	}
	const struct naming *last = list->len ? &g_array_index(list, struct naming, list->len - 1) : NULL;
	if (naming.is_start || !last || last->process != naming.process ||
	    ABS(naming.moment - last->moment) > REPEAT_MS)
		g_array_append_val(list, naming);
}

static void sort_namings(G_GNUC_UNUSED void *key, void *list, G_GNUC_UNUSED void *context)
{
	SORT_BY(list, struct naming, moment);
}

void process_names_settle(struct process_names *names)
{
	g_hash_table_foreach(names->namings, sort_namings, NULL);
}

/* A start in the event's own log holds however old it is. Other sources of a name may be of another boot. */
static bool is_own_start(const struct naming *naming, const struct counted_event *event)
{
	return naming->is_start && naming->capture_id == event->capture_id;
}

const char *process_names_find(const struct process_names *names, const struct counted_event *event)
{
	int64_t key = dated_key_of(event);
	const GArray *list = g_hash_table_lookup(names->namings, &key);
	guint next = list ? first_at_least(list, offsetof(struct naming, moment), event->moment + 1) : 0;
	const struct naming *before = next ? &g_array_index(list, struct naming, next - 1) : NULL;
	const struct naming *after = list && next < list->len ? &g_array_index(list, struct naming, next) : NULL;
	if (before && is_own_start(before, event))
		return before->process;
	int64_t before_ms = before ? event->moment - before->moment : INT64_MAX;
	int64_t after_ms = after && !after->is_start ? after->moment - event->moment : INT64_MAX;
	if (MIN(before_ms, after_ms) <= MS_PER_DAY)
		return before_ms <= after_ms ? before->process : after->process;
	/* An undated name is from a later dump, so it is wrong if the pid was reused or the device restarted. */
	if ((after && after->is_start) || event->event.is_of_earlier_boot)
		return NULL;
	const int64_t keys[] = { key_of(event->event.pid, event->capture_id), key_of(event->event.pid, ANY_CAPTURE) };
	return g_hash_table_lookup(names->undated, &keys[0]) ?: g_hash_table_lookup(names->undated, &keys[1]);
}
