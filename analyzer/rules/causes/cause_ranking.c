#include "analyzer/rules/causes/cause_ranking.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/causes/slice_names.h"

#include <math.h>

#define LEAST_EXCESS_NS (0.5 * NS_PER_MS) /* in one frame, but for its largest cause */
#define LEAST_FRAME_SHARE 0.1             /* of a frame's excess */
#define LEAST_LISTED_SHARE 0.02           /* of the largest cause's excess */
#define LEAST_PEER_SHARE 0.1
#define MAX_LITTLE_SLOWDOWN 5.0 /* a phone's little cores have a fifth to a half of the capacity of its big ones */
#define LEAST_LITTLE_SHIFT 0.2  /* of a thread's running time, from the other cores to the little ones */
#define LEAST_CLOCK_RATIO 1.15

/* The ways in which an activity's time can count, each towards another group. */
enum route {
	ROUTE_OWN,
	ROUTE_CONSEQUENCE,
	ROUTE_LITTLE,
	ROUTE_CLOCK,
	ROUTE_COUNT
};

struct core_sums {
	double running_ns;
	double little_ns;
	double khz_known_ns;
	double khz_times_ns;
};

/* What becomes one ranked cause. */
struct group {
	struct ranked_cause result;
	double smooth_ns; /* over all smooth frames */
	double excess_ns;
	struct core_sums cores;
	int64_t frame_number; /* of the slow frame that the next two are of */
	double frame_excess_ns;
	bool counts_in_frame;
};

struct activity_tally {
	struct group *groups[ROUTE_COUNT]; /* NULL where that route is closed to it */
	bool is_stage;
	double smooth_ns;
	double slow_ns[ROUTE_COUNT]; /* in the frames where the group counts */
};

struct cause_ranking {
	const struct activities *activities;
	GArray *tallies; /* by activity */
	GPtrArray *groups;
	GArray *shares; /* borrowed; NULL if none are wanted */
	struct group *cause_groups[TRACE_CAUSE_COUNT][FRAME_THREAD_COUNT];
	GHashTable *slice_groups[FRAME_THREAD_COUNT];
	struct group *consequence;
	int64_t smooth_frames;
	int64_t slow_frames;
	struct core_sums smooth_cores[FRAME_THREAD_COUNT];
};

static struct group *add_group(struct cause_ranking *ranking, enum trace_cause cause, enum frame_thread thread)
{
	struct group *group = g_new0(struct group, 1);
	group->result.id = ranking->groups->len;
	group->result.cause = cause;
	group->result.thread = thread;
	g_ptr_array_add(ranking->groups, group);
	return group;
}

struct cause_ranking *cause_ranking_new(const struct activities *activities)
{
	struct cause_ranking *ranking = g_new0(struct cause_ranking, 1);
	ranking->activities = activities;
	ranking->tallies = g_array_new(false, true, sizeof(struct activity_tally));
	ranking->groups = g_ptr_array_new_with_free_func(g_free);
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		ranking->slice_groups[thread] = g_hash_table_new(NULL, NULL);
		for (enum trace_cause cause = 0; cause < TRACE_CAUSE_COUNT; cause++)
			ranking->cause_groups[cause][thread] = add_group(ranking, cause, thread);
	}
	ranking->consequence = add_group(ranking, CAUSE_BUFFER_WAIT, RENDER_THREAD);
	ranking->consequence->result.is_consequence = true;
	return ranking;
}

void cause_ranking_free(struct cause_ranking *ranking)
{
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		g_hash_table_unref(ranking->slice_groups[thread]);
	g_ptr_array_unref(ranking->groups);
	g_array_unref(ranking->tallies);
	g_free(ranking);
}

static struct group *own_group(struct cause_ranking *ranking, const struct trace_activity *activity)
{
	if (activity->cause != CAUSE_OTHER)
		return ranking->cause_groups[activity->cause][activity->thread];
	GHashTable *by_slice = ranking->slice_groups[activity->thread];
	struct group *group = g_hash_table_lookup(by_slice, activity->slice);
	if (!group) {
		group = add_group(ranking, CAUSE_OTHER, activity->thread);
		g_hash_table_insert(by_slice, (void *)activity->slice, group);
	}
	return group;
}

static void add_new_activities(struct cause_ranking *ranking)
{
	while (ranking->tallies->len < activities_count(ranking->activities)) {
		const struct trace_activity *activity = activities_at(ranking->activities, ranking->tallies->len);
		struct activity_tally tally = { 0 };
		if (activity->part != PATH_OFF)
			tally.groups[ROUTE_OWN] = own_group(ranking, activity);
		if (activity->cause == CAUSE_BUFFER_WAIT)
			tally.groups[ROUTE_CONSEQUENCE] = ranking->consequence;
		if (activity->state == STATE_RUNNING) {
			tally.groups[ROUTE_LITTLE] = ranking->cause_groups[CAUSE_LITTLE_CORE][activity->thread];
			tally.groups[ROUTE_CLOCK] = ranking->cause_groups[CAUSE_SLOW_CLOCK][activity->thread];
			tally.is_stage = slice_is_stage(activity->slice);
		}
		g_array_append_val(ranking->tallies, tally);
	}
}

static struct activity_tally *tally_of(const struct cause_ranking *ranking, int64_t activity)
{
	return &g_array_index(ranking->tallies, struct activity_tally, activity);
}

static void core_sums_add(struct core_sums *sums, const struct core_use *use)
{
	sums->running_ns += (double)use->running_ns;
	sums->little_ns += (double)use->little_ns;
	if (is_known(use->mean_khz)) {
		sums->khz_known_ns += (double)use->running_ns;
		sums->khz_times_ns += (double)use->running_ns * (double)use->mean_khz;
	}
}

static double little_share_of(const struct core_sums *sums)
{
	return sums->running_ns > 0 ? sums->little_ns / sums->running_ns : NAN;
}

static double mean_khz_of(const struct core_sums *sums)
{
	return sums->khz_times_ns > 0 ? sums->khz_times_ns / sums->khz_known_ns : NAN;
}

void cause_ranking_add_smooth(struct cause_ranking *ranking, const struct path_times *times)
{
	g_assert(!ranking->slow_frames);
	add_new_activities(ranking);
	ranking->smooth_frames += times->frame_count;
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		core_sums_add(&ranking->smooth_cores[thread], &times->cores[thread]);
	for (size_t i = 0; i < times->time_count; i++) {
		struct activity_tally *tally = tally_of(ranking, times->times[i].activity);
		tally->smooth_ns += (double)times->times[i].time_ns;
		for (enum route route = ROUTE_OWN; route <= ROUTE_CONSEQUENCE; route++)
			if (tally->groups[route])
				tally->groups[route]->smooth_ns += (double)times->times[i].time_ns;
	}
}

static double per_smooth_frame(const struct cause_ranking *ranking, double time_ns)
{
	return ranking->smooth_frames ? time_ns / (double)ranking->smooth_frames : 0;
}

/* The most of a thread's running time in one frame that slower cores, and a slower clock, can account for. */
struct slowness {
	double little_share;
	double clock_share;
};

/* Comparisons with NAN are false, so what is unknown accounts for nothing. */
static struct slowness slowness_of(const struct core_use *use, const struct core_sums *smooth)
{
	struct core_sums frame = { 0 };
	core_sums_add(&frame, use);
	double shift = little_share_of(&frame) - little_share_of(smooth);
	double clock_ratio = mean_khz_of(smooth) / mean_khz_of(&frame);
	struct slowness slowness = { 0 };
	if (shift >= LEAST_LITTLE_SHIFT)
		slowness.little_share = shift * (1 - 1 / MAX_LITTLE_SLOWDOWN);
	/* Frequencies of unlike cores cannot be compared. */
	if (clock_ratio >= LEAST_CLOCK_RATIO)
		slowness.clock_share = (1 - 1 / clock_ratio) * (1 - fabs(shift));
	return slowness;
}

/* Divides an activity's time in one slow frame among the routes. */
static void route_time(const struct cause_ranking *ranking, const struct path_times *times, size_t index,
		       const struct slowness slowness[FRAME_THREAD_COUNT], double routed_ns[ROUTE_COUNT])
{
	const struct activity_tally *tally = tally_of(ranking, times->times[index].activity);
	double time_ns = (double)times->times[index].time_ns;
	memset(routed_ns, 0, ROUTE_COUNT * sizeof *routed_ns);
	routed_ns[tally->groups[ROUTE_CONSEQUENCE] && is_known(times->follows_ns) ? ROUTE_CONSEQUENCE : ROUTE_OWN] =
		time_ns;
	enum frame_thread thread = activities_at(ranking->activities, times->times[index].activity)->thread;
	double share = slowness[thread].little_share + slowness[thread].clock_share;
	double usual_ns = per_smooth_frame(ranking, tally->smooth_ns);
	if (!tally->groups[ROUTE_LITTLE] || share <= 0 || time_ns <= usual_ns)
		return;
	/* A slow core only lengthens work that smooth frames do too. A stage can hold any of the thread's work. */
	double usual_work_ns =
		tally->is_stage ? per_smooth_frame(ranking, ranking->smooth_cores[thread].running_ns) : usual_ns;
	double slowed_ns = fmin(fmin(time_ns - usual_ns, time_ns * share), usual_work_ns * share / (1 - share));
	routed_ns[ROUTE_OWN] -= slowed_ns;
	routed_ns[ROUTE_LITTLE] = slowed_ns * slowness[thread].little_share / share;
	routed_ns[ROUTE_CLOCK] = slowed_ns * slowness[thread].clock_share / share;
}

static int64_t whole_ns(double time_ns)
{
	return (int64_t)fmin(fmax(round(time_ns), 0), (double)PLAUSIBLE_LIMIT);
}

static void count_frame(struct group *group, const struct path_times *times, int64_t tag)
{
	struct ranked_cause *result = &group->result;
	result->frames++;
	group->excess_ns += group->frame_excess_ns;
	core_sums_add(&group->cores, &times->cores[result->thread]);
	int64_t excess_ns = whole_ns(group->frame_excess_ns);
	if (result->frames > 1 && excess_ns <= result->worst_excess_ns)
		return;
	result->worst_excess_ns = excess_ns;
	result->worst_start_ns = result->is_consequence ? times->follows_ns : times->start_ns;
	result->worst_duration_ns = result->is_consequence ? UNKNOWN : times->duration_ns;
	result->worst_tag = tag;
}

/* Decides which of the frame's groups count, and returns the largest; or NULL. */
static const struct group *weigh_groups(const GPtrArray *groups, const struct path_times *times, int64_t tag)
{
	const struct group *largest = NULL;
	double total_ns = 0;
	FOR_EACH_POINTER(const struct group, group, groups) {
		/* The queue can add much to a frame that had a cause of its own as well. */
		total_ns += group->result.is_consequence ? 0 : fmax(group->frame_excess_ns, 0);
		if (group->frame_excess_ns > (largest ? largest->frame_excess_ns : 0))
			largest = group;
	}
	FOR_EACH_POINTER(struct group, group, groups) {
		double least_ns = fmax(LEAST_EXCESS_NS,
				       LEAST_FRAME_SHARE * fmax(total_ns, largest ? largest->frame_excess_ns : 0));
		group->counts_in_frame = group == largest || group->frame_excess_ns >= least_ns;
		if (group->counts_in_frame)
			count_frame(group, times, tag);
	}
	return largest;
}

enum trace_cause cause_ranking_add_slow(struct cause_ranking *ranking, const struct path_times *times, int64_t tag)
{
	add_new_activities(ranking);
	ranking->slow_frames++;
	struct slowness slowness[FRAME_THREAD_COUNT];
	for (int thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		slowness[thread] = slowness_of(&times->cores[thread], &ranking->smooth_cores[thread]);
	g_autofree double *all_routed_ns = g_new(double, times->time_count *ROUTE_COUNT);
	g_autoptr(GPtrArray) groups = g_ptr_array_sized_new((guint)times->time_count);
	for (size_t i = 0; i < times->time_count; i++) {
		double *routed_ns = &all_routed_ns[i * ROUTE_COUNT];
		route_time(ranking, times, i, slowness, routed_ns);
		for (enum route route = 0; route < ROUTE_COUNT; route++) {
			struct group *group = tally_of(ranking, times->times[i].activity)->groups[route];
			if (!group || routed_ns[route] <= 0)
				continue;
			if (group->frame_number != ranking->slow_frames) {
				group->frame_number = ranking->slow_frames;
				group->frame_excess_ns = -per_smooth_frame(ranking, group->smooth_ns);
				g_ptr_array_add(groups, group);
			}
			group->frame_excess_ns += routed_ns[route];
		}
	}
	const struct group *largest = weigh_groups(groups, times, tag);
	FOR_EACH_POINTER(const struct group, group, groups) {
		struct cause_share share = { group->result.id, ranking->slow_frames, tag,
					     times->start_ns,  times->duration_ns,   whole_ns(group->frame_excess_ns) };
		if (group->counts_in_frame && ranking->shares)
			g_array_append_val(ranking->shares, share);
	}
	for (size_t i = 0; i < times->time_count; i++) {
		struct activity_tally *tally = tally_of(ranking, times->times[i].activity);
		for (enum route route = 0; route < ROUTE_COUNT; route++)
			if (tally->groups[route] && tally->groups[route]->counts_in_frame)
				tally->slow_ns[route] += all_routed_ns[i * ROUTE_COUNT + route];
	}
	return largest ? largest->result.cause : NO_CAUSE;
}

/* Time by name, where equal names have one address. */
struct name_sum {
	const char *name;
	const char *example;
	double time_ns;
};

static void add_to_name(GHashTable *sums, const char *name, const char *example, double time_ns)
{
	struct name_sum *sum = g_hash_table_lookup(sums, name);
	if (!sum) {
		sum = g_memdup2(&(struct name_sum){ name, example }, sizeof *sum);
		g_hash_table_insert(sums, (void *)name, sum);
	}
	sum->time_ns += time_ns;
}

static int by_time_then_name(const void *a_pointer, const void *b_pointer)
{
	const struct name_sum *a = a_pointer;
	const struct name_sum *b = b_pointer;
	return compare_i64(whole_ns(b->time_ns), whole_ns(a->time_ns)) ?: strcmp(a->name, b->name);
}

static size_t top_names(GHashTable *sums, double least_ns, struct ranked_name top[MAX_RANKED_NAMES])
{
	g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_values(sums), by_time_then_name);
	size_t count = 0;
	for (const GList *link = sorted; link && count < MAX_RANKED_NAMES; link = link->next) {
		const struct name_sum *sum = link->data;
		if (sum->time_ns > least_ns)
			top[count++] = (struct ranked_name){ sum->name, sum->example, whole_ns(sum->time_ns) };
	}
	return count;
}

static struct ranked_cause describe_group(const struct cause_ranking *ranking, const struct group *group)
{
	struct ranked_cause result = group->result;
	g_autoptr(GHashTable) slices = g_hash_table_new_full(NULL, NULL, NULL, g_free);
	g_autoptr(GHashTable) peers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
	double by_state_ns[THREAD_STATE_COUNT] = { 0 };
	double delay_ns = 0;
	double all_ns = 0;
	for (guint number = 0; number < ranking->tallies->len; number++) {
		const struct activity_tally *tally = tally_of(ranking, number);
		const struct trace_activity *activity = activities_at(ranking->activities, number);
		for (enum route route = 0; route < ROUTE_COUNT; route++) {
			if (tally->groups[route] != group)
				continue;
			double usual_ns = route <= ROUTE_CONSEQUENCE ? per_smooth_frame(ranking, tally->smooth_ns) : 0;
			double excess_ns = tally->slow_ns[route] - usual_ns * (double)result.frames;
			add_to_name(slices, activity->slice, activity->example, excess_ns);
			if (activity->peer)
				add_to_name(peers, activity->peer, NULL, tally->slow_ns[route]);
			by_state_ns[activity->state] += excess_ns;
			delay_ns += activity->part == PATH_DELAY ? excess_ns : 0;
			all_ns += tally->slow_ns[route];
		}
	}
	for (enum thread_state state = 0; state < THREAD_STATE_COUNT; state++)
		result.state = by_state_ns[state] > by_state_ns[result.state] ? state : result.state;
	result.excess_ns = whole_ns(group->excess_ns);
	result.delay_ns = MIN(whole_ns(delay_ns), result.excess_ns);
	result.slice_count = top_names(slices, LEAST_LISTED_SHARE * group->excess_ns, result.slices);
	result.peer_count = top_names(peers, LEAST_PEER_SHARE * all_ns, result.peers);
	result.little_share = little_share_of(&group->cores);
	result.mean_khz = mean_khz_of(&group->cores);
	result.smooth_little_share = little_share_of(&ranking->smooth_cores[result.thread]);
	result.smooth_mean_khz = mean_khz_of(&ranking->smooth_cores[result.thread]);
	return result;
}

static int by_excess(const void *a, const void *b)
{
	return compare_i64(whole_ns((*(struct group *const *)b)->excess_ns),
			   whole_ns((*(struct group *const *)a)->excess_ns));
}

GArray *cause_ranking_list(const struct cause_ranking *ranking)
{
	enum {
		MAX_LISTED = 20
	};
	g_autoptr(GPtrArray) groups = g_ptr_array_new();
	g_ptr_array_extend(groups, ranking->groups, NULL, NULL);
	g_ptr_array_sort(groups, by_excess);
	const struct group *largest = groups->pdata[groups->pdata[0] == ranking->consequence];
	GArray *list = g_array_new(false, false, sizeof(struct ranked_cause));
	for (guint i = 0; i < MIN(groups->len, MAX_LISTED); i++) {
		const struct group *group = groups->pdata[i];
		if (!group->result.frames || group->excess_ns < LEAST_LISTED_SHARE * largest->excess_ns)
			break;
		struct ranked_cause result = describe_group(ranking, group);
		g_array_append_val(list, result);
	}
	return list;
}

void cause_ranking_keep_shares(struct cause_ranking *ranking, GArray *shares)
{
	ranking->shares = shares;
}
