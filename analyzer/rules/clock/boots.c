#include "analyzer/rules/clock/boots.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"

#include <stdlib.h>
#include <xxhash.h>

/* From when to when a group of clock spans shows a role. */
struct tenure {
	uint64_t role;
	uint64_t holder; /* 0 if there were several */
	int64_t first_ns;
	int64_t last_ns;
};

struct sleep_reading {
	int64_t time_ns;
	int64_t slept_ns;
};

/* Clock spans that are taken to be of one boot. Each starts as a group, and merged groups point to their root. */
struct group {
	guint parent;
	int64_t first_ns;
	int64_t last_ns;
	GArray *tenures; /* of struct tenure, one for each role */
	bool knows_sleep;
	struct sleep_reading sleeps[2]; /* the earliest and the latest */
};

struct sorting {
	struct clock_span *clock_spans;
	guint count;
	struct clock_span **by_time;
	struct group *groups;
};

static guint root_of(const struct sorting *sorting, const struct clock_span *clock_span)
{
	struct group *groups = sorting->groups;
	guint index = (guint)(clock_span - sorting->clock_spans);
	for (; groups[index].parent != index; index = groups[index].parent)
		groups[index].parent = groups[groups[index].parent].parent;
	return index;
}

static int by_time(const void *a_pointer, const void *b_pointer)
{
	const struct clock_span *a = *(struct clock_span *const *)a_pointer;
	const struct clock_span *b = *(struct clock_span *const *)b_pointer;
	return compare_i64(a->first_ns, b->first_ns) ?: compare_i64(a->last_ns, b->last_ns) ?:
	       compare_i64((int64_t)a->signs[SAME_FOLDER], (int64_t)b->signs[SAME_FOLDER]) ?:
	       compare_i64((int64_t)a->role, (int64_t)b->role) ?: compare_i64(a->first_slept_ns, b->first_slept_ns);
}

static void join_by_proof(struct sorting *sorting, GArray *list)
{
	SORT_BY(list, struct boot_proof, token);
	const struct boot_proof *proofs = (void *)list->data;
	for (guint i = 1; i < list->len; i++)
		if (proofs[i].token == proofs[i - 1].token)
			sorting->groups[root_of(sorting, &sorting->clock_spans[proofs[i].clock_span])].parent =
				root_of(sorting, &sorting->clock_spans[proofs[i - 1].clock_span]);
}

static bool are_rivals(uint64_t a_holder, uint64_t b_holder)
{
	return !a_holder || a_holder != b_holder;
}

/* Whether two spans show different holders of a role at one time, without being in one group already. */
static bool has_role_conflict(const struct sorting *sorting)
{
	g_autoptr(GHashTable) latest_by_role = g_hash_table_new(g_int64_hash, g_int64_equal);
	for (guint i = 0; i < sorting->count; i++) {
		struct clock_span *clock_span = sorting->by_time[i];
		if (!clock_span->role)
			continue;
		const struct clock_span *latest = g_hash_table_lookup(latest_by_role, &clock_span->role);
		if (latest && clock_span->first_ns < latest->last_ns &&
		    are_rivals(clock_span->holder, latest->holder) &&
		    (!sorting->groups || root_of(sorting, clock_span) != root_of(sorting, latest)))
			return true;
		if (!latest || clock_span->last_ns > latest->last_ns)
			g_hash_table_insert(latest_by_role, &clock_span->role, clock_span);
	}
	return false;
}

static int by_time_and_sleep(const void *a_reading, const void *b_reading)
{
	const struct sleep_reading *a = a_reading;
	const struct sleep_reading *b = b_reading;
	return compare_i64(a->time_ns, b->time_ns) ?: compare_i64(b->slept_ns, a->slept_ns);
}

/* Within a boot the time slept only grows, and no two readings of one moment differ. Reorders the readings. */
static bool sleep_falls(struct sleep_reading *readings, size_t count)
{
	int64_t least_ns = INT64_MAX;
	int64_t most_ns = -CLOCK_JITTER_NS;
	for (size_t i = 0; i < count; i++) {
		least_ns = MIN(least_ns, readings[i].slept_ns);
		most_ns = MAX(most_ns, readings[i].slept_ns);
	}
	if (most_ns - CLOCK_JITTER_NS <= least_ns)
		return false; /* a phone on a cable rarely sleeps, and then nothing needs sorting */
	qsort(readings, count, sizeof *readings, by_time_and_sleep);
	for (size_t i = 1, most = 0; i < count; i++) {
		if (readings[i].slept_ns < readings[most].slept_ns - CLOCK_JITTER_NS)
			return true;
		most = readings[i].slept_ns > readings[most].slept_ns ? i : most;
	}
	return false;
}

static bool has_sleep_conflict(const struct sorting *sorting)
{
	g_autofree struct sleep_reading *readings = g_new(struct sleep_reading, 2 * (size_t)sorting->count);
	size_t count = 0;
	for (guint i = 0; i < sorting->count; i++) {
		const struct clock_span *clock_span = sorting->by_time[i];
		if (clock_span->knows_sleep)
			readings[count++] = (struct sleep_reading){ clock_span->first_ns, clock_span->first_slept_ns };
		if (clock_span->knows_sleep && clock_span->last_ns > clock_span->first_ns)
			readings[count++] = (struct sleep_reading){ clock_span->last_ns, clock_span->last_slept_ns };
	}
	return sleep_falls(readings, count);
}

static struct tenure *tenure_in(const struct group *group, uint64_t role)
{
	FOR_EACH(struct tenure, tenure, group->tenures)
		if (tenure->role == role)
			return tenure;
	return NULL;
}

static void add_tenure(struct group *group, const struct tenure *added)
{
	struct tenure *known = tenure_in(group, added->role);
	if (known)
		*known = (struct tenure){ added->role, known->holder == added->holder ? added->holder : 0,
					  MIN(known->first_ns, added->first_ns), MAX(known->last_ns, added->last_ns) };
	else
		g_array_append_vals(group->tenures, added, 1);
}

static void add_sleep(struct group *group, struct sleep_reading first, struct sleep_reading last)
{
	if (!group->knows_sleep || by_time_and_sleep(&first, &group->sleeps[0]) < 0)
		group->sleeps[0] = first;
	if (!group->knows_sleep || by_time_and_sleep(&last, &group->sleeps[1]) > 0)
		group->sleeps[1] = last;
	group->knows_sleep = true;
}

static void describe_groups(struct sorting *sorting)
{
	for (guint i = 0; i < sorting->count; i++) {
		const struct clock_span *clock_span = sorting->by_time[i];
		struct group *group = &sorting->groups[root_of(sorting, clock_span)];
		if (!group->tenures) {
			group->tenures = g_array_new(false, false, sizeof(struct tenure));
			group->first_ns = group->last_ns = clock_span->first_ns;
		}
		group->last_ns = MAX(group->last_ns, clock_span->last_ns);
		if (clock_span->role)
			add_tenure(group, &(struct tenure){ clock_span->role, clock_span->holder, clock_span->first_ns,
							    clock_span->last_ns });
		if (clock_span->knows_sleep)
			add_sleep(group, (struct sleep_reading){ clock_span->first_ns, clock_span->first_slept_ns },
				  (struct sleep_reading){ clock_span->last_ns, clock_span->last_slept_ns });
	}
}

static bool contradict(const struct group *a, const struct group *b)
{
	FOR_EACH(const struct tenure, own, a->tenures) {
		const struct tenure *other = tenure_in(b, own->role);
		if (other && are_rivals(own->holder, other->holder) && own->first_ns < other->last_ns &&
		    other->first_ns < own->last_ns)
			return true;
	}
	struct sleep_reading readings[] = { a->sleeps[0], a->sleeps[1], b->sleeps[0], b->sleeps[1] };
	return a->knows_sleep && b->knows_sleep && sleep_falls(readings, G_N_ELEMENTS(readings));
}

static void merge_groups(struct group *into, struct group *other)
{
	other->parent = into->parent;
	into->first_ns = MIN(into->first_ns, other->first_ns);
	into->last_ns = MAX(into->last_ns, other->last_ns);
	for (guint i = 0; i < other->tenures->len; i++)
		add_tenure(into, &g_array_index(other->tenures, struct tenure, i));
	if (other->knows_sleep)
		add_sleep(into, other->sleeps[0], other->sleeps[1]);
}

/* Returns the candidate's group that is nearest in time and does not contradict `own`. It may be `own` itself. */
static struct group *nearest_fitting(const struct sorting *sorting, const GPtrArray *candidates, struct group *own)
{
	struct group *nearest = NULL;
	int64_t nearest_ns = INT64_MAX;
	for (guint i = 0; i < candidates->len; i++) {
		struct group *group = &sorting->groups[root_of(sorting, candidates->pdata[i])];
		if (group == own)
			return own;
		int64_t apart_ns = MAX(own->first_ns, group->first_ns) - MIN(own->last_ns, group->last_ns);
		if (apart_ns < nearest_ns && !contradict(own, group)) {
			nearest = group;
			nearest_ns = apart_ns;
		}
	}
	return nearest;
}

static void free_list(void *list)
{
	g_ptr_array_unref(list);
}

static void join_by_sign(struct sorting *sorting, enum boot_sign sign)
{
	g_autoptr(GHashTable) candidates_by_sign = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_list);
	for (guint i = 0; i < sorting->count; i++) {
		struct clock_span *clock_span = sorting->by_time[i];
		if (!clock_span->signs[sign])
			continue;
		GPtrArray *candidates = g_hash_table_lookup(candidates_by_sign, &clock_span->signs[sign]);
		if (!candidates) {
			candidates = g_ptr_array_new();
			g_hash_table_insert(candidates_by_sign, &clock_span->signs[sign], candidates);
		}
		struct group *own = &sorting->groups[root_of(sorting, clock_span)];
		struct group *nearest = nearest_fitting(sorting, candidates, own);
		if (!nearest)
			g_ptr_array_add(candidates, clock_span);
		else if (nearest != own)
			merge_groups(nearest, own);
	}
}

static guint number_boots(struct sorting *sorting)
{
	g_autofree guint *numbers = g_new0(guint, sorting->count); /* from 1, by root */
	guint boots = 0;
	for (guint i = 0; i < sorting->count; i++) {
		guint *number = &numbers[root_of(sorting, sorting->by_time[i])];
		*number = *number ?: ++boots;
		sorting->by_time[i]->boot = *number - 1;
		g_clear_pointer(&sorting->groups[i].tenures, g_array_unref);
	}
	return boots;
}

guint sort_into_boots(GArray *clock_spans, GArray *proofs)
{
	if (!clock_spans->len)
		return 0;
	g_autofree struct clock_span **in_order = g_new(struct clock_span *, clock_spans->len);
	struct sorting sorting = { (void *)clock_spans->data, clock_spans->len, in_order };
	for (guint i = 0; i < sorting.count; i++) {
		in_order[i] = &sorting.clock_spans[i];
		in_order[i]->boot = 0;
	}
	qsort(in_order, sorting.count, sizeof(struct clock_span *), by_time);
	bool sleeps_conflict = has_sleep_conflict(&sorting);
	if (!sleeps_conflict && !has_role_conflict(&sorting))
		return 1;

	g_autofree struct group *groups = sorting.groups = g_new0(struct group, sorting.count);
	for (guint i = 0; i < sorting.count; i++)
		groups[i].parent = i;
	join_by_proof(&sorting, proofs);
	if (!sleeps_conflict && !has_role_conflict(&sorting))
		return 1;
	describe_groups(&sorting);
	for (enum boot_sign sign = 0; sign < BOOT_SIGN_COUNT; sign++)
		join_by_sign(&sorting, sign);
	return number_boots(&sorting);
}

uint64_t folder_sign(const struct capture *capture)
{
	const char *name = strrchr(capture->path, '/');
	uint64_t sign = identity_add_text(0, capture->labels.values[LABEL_SCENARIO]);
	sign = identity_add_text(sign, capture->labels.values[LABEL_ITERATION]);
	return XXH3_64bits_withSeed(capture->path, name ? (size_t)(name - capture->path) : 0, sign);
}
