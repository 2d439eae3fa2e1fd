#include "analyzer/results/events/stall_list.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/names.h"

enum {
	MAX_GROUPS = 10000 /* at which only the worst are kept */
};

static void group_free(void *group)
{
	stall_free(((struct stall_group *)group)->longest);
	g_free(group);
}

struct stall_list stall_list_new(int64_t recent_from_ms)
{
	return (struct stall_list){ recent_from_ms, .worst = g_ptr_array_new_with_free_func((GDestroyNotify)stall_free),
				    .groups = g_ptr_array_new_with_free_func(group_free),
				    .groups_by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL) };
}

void stall_list_clear(struct stall_list *list)
{
	g_ptr_array_unref(list->worst);
	g_ptr_array_unref(list->groups);
	g_hash_table_unref(list->groups_by_key);
}

bool stall_is_recent(const struct stall_list *list, const struct stall *stall)
{
	return stall->axis != AXIS_LOCAL || stall->moment >= list->recent_from_ms;
}

static bool has_anr(const struct stall *stall)
{
	return stall->counts[EVENT_ANR] > 0;
}

/* A timeout tells the kind of an ANR and not how long it lasted, so all ANRs without a measured length rank alike. */
static int64_t ranked_length_ns(const struct stall *stall)
{
	return stall->is_at_least ? SHORTEST_ANR_NS : known_or(stall->duration_ns, SHORTEST_ANR_NS);
}

/* Returns a negative value if `a` is worse. An ANR is what the user was shown, so it outranks any length. */
static int compare_harm(const struct stall_list *list, const struct stall *a, const struct stall *b)
{
	return compare_i64(stall_is_recent(list, b), stall_is_recent(list, a)) ?: compare_i64(has_anr(b), has_anr(a)) ?:
	       compare_i64(ranked_length_ns(b), ranked_length_ns(a)) ?: compare_i64(b->method != NULL, a->method != NULL);
}

static int compare_stalls(const struct stall_list *list, const struct stall *a, const struct stall *b)
{
	return compare_harm(list, a, b) ?: compare_i64(b->duration_ns, a->duration_ns) ?: compare_i64(a->axis, b->axis) ?:
	       compare_i64(b->moment, a->moment) ?: name_compare(a->process, b->process) ?: compare_i64(a->pid, b->pid);
}

static int by_stall(const void *a, const void *b, void *list)
{
	return compare_stalls(list, *(const struct stall *const *)a, *(const struct stall *const *)b);
}

static int by_longest(const void *first, const void *second, void *list)
{
	const struct stall_group *a = *(const struct stall_group *const *)first;
	const struct stall_group *b = *(const struct stall_group *const *)second;
	return compare_harm(list, a->longest, b->longest) ?: compare_i64(b->count, a->count) ?: compare_stalls(list, a->longest, b->longest);
}

static void keep_worst(struct stall_list *list)
{
	g_ptr_array_sort_with_data(list->worst, by_stall, list);
	g_ptr_array_set_size(list->worst, (gint)MIN(list->worst->len, MAX_LISTED_STALLS));
}

static uint64_t group_key(const struct stall_list *list, const struct stall *stall)
{
	uint64_t key = identity_add_text(identity_add_text(0, stall->package), stall->method);
	key = identity_add_number(key, stall->package ? 0 : stall->pid);
	return identity_add_number(key, 4 * stall->has_stack + 2 * has_anr(stall) + stall_is_recent(list, stall));
}

static void add_to_group(struct stall_list *list, const struct stall *stall)
{
	uint64_t key = group_key(list, stall);
	struct stall_group *group = g_hash_table_lookup(list->groups_by_key, &key);
	if (!group) {
		group = g_new0(struct stall_group, 1);
		group->earliest_ms = INT64_MAX;
		g_ptr_array_add(list->groups, group);
		g_hash_table_insert(list->groups_by_key, g_memdup2(&key, sizeof key), group);
	}
	bool has_times = stall->axis == AXIS_LOCAL && is_known(group->earliest_ms);
	group->earliest_ms = has_times ? MIN(group->earliest_ms, stall->moment) : UNKNOWN;
	if (!group->count++ ||
	    (compare_i64(group->latest.axis, stall->axis) ?: compare_i64(stall->moment, group->latest.moment)) > 0)
		group->latest =
			(struct stall){ .axis = stall->axis, .moment = stall->moment, .has_year = stall->has_year };
	if (group->longest && compare_stalls(list, stall, group->longest) >= 0)
		return;
	g_clear_pointer(&group->longest, stall_free);
	group->longest = stall_copy(stall);
}

/* Stalls arrive process by process, so a group that is dropped here seldom gets another. */
static void keep_worst_groups(struct stall_list *list)
{
	g_ptr_array_sort_with_data(list->groups, by_longest, list);
	for (guint i = MAX_LISTED_STALLS; i < list->groups->len; i++) {
		uint64_t key = group_key(list, ((const struct stall_group *)list->groups->pdata[i])->longest);
		g_hash_table_remove(list->groups_by_key, &key);
	}
	g_ptr_array_set_size(list->groups, (gint)MIN(list->groups->len, MAX_LISTED_STALLS));
}

void stall_list_add(struct stall_list *list, const struct stall *stall)
{
	list->count++;
	list->recent_count += stall_is_recent(list, stall);
	list->anr_count += stall->counts[EVENT_ANR];
	add_to_group(list, stall);
	if (list->groups->len == MAX_GROUPS)
		keep_worst_groups(list);
	g_ptr_array_add(list->worst, stall_copy(stall));
	if (list->worst->len == 2 * MAX_LISTED_STALLS)
		keep_worst(list);
}

void stall_list_finish(struct stall_list *list)
{
	keep_worst(list);
	keep_worst_groups(list);
}
