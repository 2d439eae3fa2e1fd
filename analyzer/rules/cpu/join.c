#include "analyzer/rules/cpu/join.h"

#include "analyzer/base/search.h"

enum join_clock {
	JOIN_BY_BOOT,
	JOIN_BY_WALL,
	JOIN_CLOCKS
};

/* A sample with a time, or with the place that it takes among those of the leading strand. */
struct slot {
	int64_t time_ns;
	int lead; /* the leading sample that it is, or follows */
	int snapshot;
};

struct joint {
	struct outline *outline;
	const struct strand *lead;
	GArray *times[JOIN_CLOCKS]; /* of struct slot: the leading samples by time; NULL until needed */
	GArray *extras;             /* of struct slot: samples that joined none */
};

static int sample_at(const struct strand *strand, size_t index)
{
	return g_array_index(strand->samples, int, index);
}

static int64_t time_of(const struct outline *outline, int snapshot, enum join_clock clock)
{
	const struct snapshot_outline *sample = outline_snapshot(outline, snapshot);
	return clock == JOIN_BY_BOOT ? sample->boot_ns : sample->wall_ns;
}

static int by_time(const void *first, const void *second)
{
	const struct slot *a = first;
	const struct slot *b = second;
	return compare_i64(a->time_ns, b->time_ns) ?: compare_i64(a->snapshot, b->snapshot);
}

static int by_place(const void *a, const void *b)
{
	return compare_i64(((const struct slot *)a)->lead, ((const struct slot *)b)->lead) ?: by_time(a, b);
}

static const GArray *leading_times(struct joint *joint, enum join_clock clock)
{
	if (joint->times[clock])
		return joint->times[clock];
	GArray *times = joint->times[clock] = g_array_new(false, false, sizeof(struct slot));
	for (guint i = 0; i < joint->lead->samples->len; i++) {
		int snapshot = sample_at(joint->lead, i);
		struct slot slot = { time_of(joint->outline, snapshot, clock), (int)i, snapshot };
		if (is_known(slot.time_ns))
			g_array_append_val(times, slot);
	}
	g_array_sort(times, by_time);
	return times;
}

static void leave_alone(struct joint *joint, int snapshot, int lead, int64_t time_ns)
{
	if (outline_snapshot(joint->outline, snapshot)->parts & PARTS_OF_A_SAMPLE)
		g_array_append_vals(joint->extras, &(struct slot){ time_ns, lead, snapshot }, 1);
	else
		joint->outline->unplaced_snapshots++;
}

static size_t count_up_to(const GArray *times, int64_t time_ns)
{
	return first_at_least(times, offsetof(struct slot, time_ns), saturating_add(time_ns, 1));
}

/* Returns the slot nearest to the time, or NULL if it is too far away to have been read in the same round. */
static const struct slot *nearest_slot(const GArray *times, int64_t time_ns)
{
	const struct slot *slots = (void *)times->data;
	size_t after = count_up_to(times, time_ns);
	bool is_before =
		after == times->len || (after && time_ns - slots[after - 1].time_ns <= slots[after].time_ns - time_ns);
	const struct slot *nearest = &slots[after - is_before];
	return ABS(nearest->time_ns - time_ns) <= NS_PER_S ? nearest : NULL;
}

static void join_by_time(struct joint *joint, const struct strand *strand, enum join_clock clock)
{
	const GArray *times = leading_times(joint, clock);
	const struct slot *taken = NULL;
	int lead = -1;
	for (guint i = 0; i < strand->samples->len; i++) {
		int snapshot = sample_at(strand, i);
		int64_t time_ns = time_of(joint->outline, snapshot, clock);
		if (!is_known(time_ns)) {
			leave_alone(joint, snapshot, lead, INT64_MAX);
			continue;
		}
		size_t earlier = count_up_to(times, time_ns);
		lead = earlier ? g_array_index(times, struct slot, earlier - 1).lead : -1;
		const struct slot *nearest = nearest_slot(times, time_ns);
		int64_t next_ns = i + 1 < strand->samples->len
					  ? time_of(joint->outline, sample_at(strand, i + 1), clock)
					  : UNKNOWN;
		bool next_is_nearer = nearest && is_known(next_ns) &&
				      ABS(next_ns - nearest->time_ns) < ABS(time_ns - nearest->time_ns);
		if (!nearest || nearest == taken || next_is_nearer) {
			leave_alone(joint, snapshot, lead, time_ns);
			continue;
		}
		outline_merge(joint->outline, nearest->snapshot, snapshot);
		taken = nearest;
	}
}

/* Joins reading i of the strand to sample i. A loop that appends to several files may stop between two of them. */
static void join_by_position(struct joint *joint, const struct strand *strand)
{
	guint count = strand->samples->len;
	guint lead_count = joint->lead->samples->len;
	bool are_logs = strand->file_count == 1 && joint->lead->file_count == 1 && !(strand->parts & PARTS_OF_A_SAMPLE);
	bool fits = count == lead_count ||
		    (MIN(count, lead_count) > 1 && (are_logs || MAX(count, lead_count) - MIN(count, lead_count) == 1));
	for (guint i = 0; i < count; i++) {
		if (fits && i < lead_count)
			outline_merge(joint->outline, sample_at(joint->lead, i), sample_at(strand, i));
		else if (!fits || i > lead_count || strand->parts & PARTS_OF_A_SAMPLE)
			leave_alone(joint, sample_at(strand, i), (int)lead_count - 1, joint->extras->len);
	}
}

static void join_strand(struct joint *joint, const struct strand *strand)
{
	for (enum join_clock clock = 0; strand->parts != PART_TIME && clock < JOIN_CLOCKS; clock++) {
		if (is_known(time_of(joint->outline, sample_at(strand, 0), clock)) &&
		    leading_times(joint, clock)->len) {
			join_by_time(joint, strand, clock);
			return;
		}
	}
	join_by_position(joint, strand);
}

static int rank_as_lead(const struct strand *strand)
{
	if (strand->parts & (PART_STAT | PART_PRINTED))
		return 3;
	if (strand->parts & PART_TASKS)
		return 2;
	return strand->parts & PART_FREQ ? 1 : 0;
}

static const struct strand *choose_lead(const struct strand *strands, size_t count)
{
	const struct strand *lead = strands;
	for (size_t i = 1; i < count; i++) {
		int order = rank_as_lead(&strands[i]) - rank_as_lead(lead);
		if (order > 0 || (order == 0 && strands[i].samples->len > lead->samples->len))
			lead = &strands[i];
	}
	return lead;
}

static void list_samples(struct joint *joint)
{
	g_array_sort(joint->extras, by_place);
	const struct slot *extras = (void *)joint->extras->data;
	guint next = 0;
	for (int lead = -1; lead < (int)joint->lead->samples->len; lead++) {
		if (lead >= 0)
			g_array_append_vals(joint->outline->samples, &(int){ sample_at(joint->lead, (size_t)lead) }, 1);
		for (; next < joint->extras->len && extras[next].lead == lead; next++)
			g_array_append_vals(joint->outline->samples, &extras[next].snapshot, 1);
	}
}

void join_strands(struct outline *outline, const struct strand *strands, size_t count)
{
	if (!count)
		return;
	g_autoptr(GArray) extras = g_array_new(false, false, sizeof(struct slot));
	struct joint joint = { outline, choose_lead(strands, count), .extras = extras };
	/* Files that hold only times are joined first, since the others may be joined by the times that they give. */
	for (int pass = 0; pass < 2; pass++)
		for (size_t i = 0; i < count; i++)
			if (&strands[i] != joint.lead && (strands[i].parts == PART_TIME) == (pass == 0))
				join_strand(&joint, &strands[i]);
	list_samples(&joint);
	for (int clock = 0; clock < JOIN_CLOCKS; clock++)
		g_clear_pointer(&joint.times[clock], g_array_unref);
}
