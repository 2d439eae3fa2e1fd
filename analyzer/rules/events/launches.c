#include "analyzer/rules/events/launches.h"

#include "analyzer/base/identity.h"
#include "analyzer/rules/events/details.h"

/* The launches of one scenario, iteration, activity and length. */
struct equal_launches {
	uint64_t key;
	char *details;    /* of the first that the command printed */
	int64_t commands; /* all that the command printed */
	int64_t commands_passed;
	int64_t logged_passed;
};

struct launch_pairs {
	GHashTable *launches; /* of struct equal_launches, by their key */
	char *lent_details;
};

static void equal_launches_free(void *launches)
{
	g_free(((struct equal_launches *)launches)->details);
	g_free(launches);
}

struct launch_pairs *launch_pairs_new(void)
{
	struct launch_pairs pairs = { g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, equal_launches_free) };
	return g_memdup2(&pairs, sizeof pairs);
}

void launch_pairs_free(struct launch_pairs *pairs)
{
	g_hash_table_unref(pairs->launches);
	g_free(pairs->lent_details);
	g_free(pairs);
}

static uint64_t key_of(const struct event_file *file, const struct event *launch)
{
	return identity_add_number(identity_add_text(file->iteration_identity, launch->name), launch->duration_ns);
}

void launch_pairs_survey(struct launch_pairs *pairs, const struct event_file *file, const struct event *record)
{
	if (record->kind != EVENT_LAUNCH || record->source != FROM_COMMAND)
		return;
	uint64_t key = key_of(file, record);
	struct equal_launches *launches = g_hash_table_lookup(pairs->launches, &key);
	if (!launches) {
		launches = g_memdup2(&(struct equal_launches){ key, g_strdup(record->details) }, sizeof *launches);
		g_hash_table_insert(pairs->launches, &launches->key, launches);
	}
	launches->commands++;
}

bool launch_pairs_keep(struct launch_pairs *pairs, const struct event_file *file, struct counted_event *counted)
{
	struct event *event = &counted->event;
	if (event->kind != EVENT_LAUNCH)
		return true;
	uint64_t key = key_of(file, event);
	struct equal_launches *launches = g_hash_table_lookup(pairs->launches, &key);
	if (!launches)
		return true;
	if (event->source == FROM_COMMAND)
		return ++launches->commands_passed > launches->logged_passed;
	/* The two were near each other in one text without times, and are already one event. */
	if (counted->sources & 1U << FROM_COMMAND) {
		launches->commands--;
		return true;
	}
	if (++launches->logged_passed <= launches->commands_passed)
		return false;
	if (launches->logged_passed <= launches->commands) {
		g_free(pairs->lent_details);
		event->details = pairs->lent_details = details_join(event->details, launches->details);
		counted->sources |= 1U << FROM_COMMAND;
	}
	return true;
}
