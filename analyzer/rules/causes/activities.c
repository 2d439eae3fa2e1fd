#include "analyzer/rules/causes/activities.h"

enum {
	RECENT_ACTIVITIES = 509
};

struct activities {
	GPtrArray *by_number;
	GHashTable *distinct;
	GStringChunk *texts;
	const struct trace_activity *recent[RECENT_ACTIVITIES]; /* by hash, which spares most steps a lookup */
};

static guint activity_hash(const void *pointer)
{
	const struct trace_activity *activity = pointer;
	guint kind =
		((activity->cause * THREAD_STATE_COUNT + activity->state) * 3 + activity->part) * 2 + activity->thread;
	return (GPOINTER_TO_UINT(activity->slice) * 31 + GPOINTER_TO_UINT(activity->peer)) * 1021 + kind;
}

static gboolean activity_equal(const void *a_pointer, const void *b_pointer)
{
	const struct trace_activity *a = a_pointer;
	const struct trace_activity *b = b_pointer;
	return a->slice == b->slice && a->peer == b->peer && a->thread == b->thread && a->part == b->part &&
	       a->cause == b->cause && a->state == b->state;
}

struct activities *activities_new(void)
{
	struct activities *activities = g_new(struct activities, 1);
	*activities = (struct activities){ g_ptr_array_new_with_free_func(g_free),
					   g_hash_table_new(activity_hash, activity_equal), g_string_chunk_new(4096) };
	return activities;
}

void activities_free(struct activities *activities)
{
	g_hash_table_unref(activities->distinct);
	g_ptr_array_unref(activities->by_number);
	g_string_chunk_free(activities->texts);
	g_free(activities);
}

int64_t activities_number_interned(struct activities *activities, const struct trace_activity *activity)
{
	static const char overflow[] = "(other activities)";
	const struct trace_activity **recent = &activities->recent[activity_hash(activity) % RECENT_ACTIVITIES];
	if (*recent && activity_equal(*recent, activity))
		return (*recent)->number;
	struct trace_activity wanted = *activity;
	const struct trace_activity *found = *recent = g_hash_table_lookup(activities->distinct, &wanted);
	if (!found && activities->by_number->len >= MAX_ACTIVITIES) {
		wanted.slice = wanted.example = overflow;
		wanted.peer = NULL;
		found = g_hash_table_lookup(activities->distinct, &wanted);
	}
	if (found)
		return found->number;
	wanted.number = activities->by_number->len;
	struct trace_activity *added = g_memdup2(&wanted, sizeof wanted);
	g_ptr_array_add(activities->by_number, added);
	g_hash_table_add(activities->distinct, added);
	return added->number;
}

int64_t activities_number(struct activities *activities, const struct trace_activity *activity)
{
	struct trace_activity interned = *activity;
	interned.slice = g_string_chunk_insert_const(activities->texts, activity->slice);
	interned.example = g_string_chunk_insert_const(activities->texts, activity->example);
	interned.peer = activity->peer ? g_string_chunk_insert_const(activities->texts, activity->peer) : NULL;
	return activities_number_interned(activities, &interned);
}

int64_t activities_count(const struct activities *activities)
{
	return activities->by_number->len;
}

const struct trace_activity *activities_at(const struct activities *activities, int64_t number)
{
	return activities->by_number->pdata[number];
}

void activity_sums_add(struct activity_sums *sums, int64_t activity, int64_t time_ns)
{
	if (!sums->times) {
		sums->times = g_array_new(false, false, sizeof(struct activity_time));
		sums->places = g_array_new(false, true, sizeof(guint));
	}
	if (activity >= sums->places->len)
		g_array_set_size(sums->places, (guint)activity + 1);
	guint *place = &g_array_index(sums->places, guint, activity);
	if (!*place)
		*place = g_array_append_vals(sums->times, &(struct activity_time){ activity, 0 }, 1)->len;
	int64_t *sum_ns = &g_array_index(sums->times, struct activity_time, *place - 1).time_ns;
	*sum_ns = saturating_add(*sum_ns, time_ns);
}

void activity_sums_reset(struct activity_sums *sums)
{
	for (size_t i = 0; i < activity_sums_count(sums); i++)
		g_array_index(sums->places, guint, activity_sums_times(sums)[i].activity) = 0;
	if (sums->times)
		g_array_set_size(sums->times, 0);
}

void activity_sums_clear(struct activity_sums *sums)
{
	g_clear_pointer(&sums->times, g_array_unref);
	g_clear_pointer(&sums->places, g_array_unref);
}
