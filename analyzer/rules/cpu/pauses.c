#include "analyzer/rules/cpu/pauses.h"

#include "analyzer/rules/clock/recorded.h"

static const struct snapshot_outline *sample_at(const struct outline *outline, guint index)
{
	return outline_snapshot(outline, g_array_index(outline->samples, int, index));
}

/* A date may be the host's, and jumps when the clock is set, so the device's own measures come first. */
static int64_t time_between_ns(const struct snapshot_outline *before, const struct snapshot_outline *next)
{
	const int64_t times_ns[][2] = { { before->boot_ns, next->boot_ns },
					{ before->awake_ns, next->awake_ns },
					{ before->wall_ns, next->wall_ns } };
	for (size_t i = 0; i < G_N_ELEMENTS(times_ns); i++)
		if (is_plausible(times_ns[i][0]) && is_plausible(times_ns[i][1]))
			return times_ns[i][1] - times_ns[i][0];
	return UNKNOWN;
}

/* Returns the indices (guint) of the samples with /proc/stat, or else of all. Tasks may be read at other rates. */
static GArray *pacing_samples(const struct outline *outline)
{
	GArray *indices = g_array_new(false, false, sizeof(guint));
	for (int pass = 0; pass < 2 && !indices->len; pass++)
		for (guint i = 0; i < outline->samples->len; i++)
			if (pass || sample_at(outline, i)->parts & PART_STAT)
				g_array_append_val(indices, i);
	return indices;
}

/* Returns the sample in (first, last] that follows the longest wait. */
static guint end_of_longest_wait(const struct outline *outline, guint first, guint last)
{
	guint found = last;
	int64_t longest_ns = 0;
	for (guint i = first + 1; i <= last; i++) {
		int64_t wait_ns = time_between_ns(sample_at(outline, i - 1), sample_at(outline, i));
		found = wait_ns > longest_ns ? i : found;
		longest_ns = MAX(longest_ns, wait_ns);
	}
	return found;
}

bool *find_pauses(const struct outline *outline)
{
	g_autoptr(GArray) pacing = pacing_samples(outline);
	const guint *indices = (void *)pacing->data;
	size_t count = pacing->len ? pacing->len - 1 : 0;
	g_autofree struct sampling_step *steps = g_new(struct sampling_step, count);
	for (size_t i = 0; i < count; i++) {
		const struct snapshot_outline *before = sample_at(outline, indices[i]);
		const struct snapshot_outline *next = sample_at(outline, indices[i + 1]);
		steps[i] = (struct sampling_step){ time_between_ns(before, next), before->file != next->file };
	}
	bool *follows_pause = g_new0(bool, outline->samples->len);
	for (size_t i = 0; i < count; i++)
		if (step_is_unrecorded(steps, count, i))
			follows_pause[end_of_longest_wait(outline, indices[i], indices[i + 1])] = true;
	return follows_pause;
}
