/*
 * /proc/stat lists online cores only, while its first line sums all of them. The kernel takes idle time from another
 * counter once a core is offline, so that line jumps either way when one comes or goes. It is therefore used only
 * while it agrees with the cores' own lines.
 */
#include "analyzer/rules/cpu/machine.h"

#include "analyzer/base/array.h"

enum {
	SLACK_TICKS_PER_CORE = 4,
	SLACK_PCT = 10,
};

struct machine_meter machine_meter_new(void)
{
	return (struct machine_meter){ g_array_new(false, false, sizeof(struct core_reading)),
				       g_array_new(false, false, sizeof(struct core_reading)) };
}

void machine_meter_clear(struct machine_meter *meter)
{
	g_array_unref(meter->previous);
	g_array_unref(meter->current);
}

void machine_meter_forget(struct machine_meter *meter)
{
	g_array_set_size(meter->current, 0);
}

bool machine_meter_sees_restart(const struct machine_meter *meter, const struct cpu_snapshot *snapshot)
{
	if (!meter->current->len || !snapshot->core_reading_count)
		return false;
	const struct core_reading *before = (void *)meter->current->data;
	const struct core_reading *now = snapshot->cores;
	for (int column = TICKS_USER; before->core == now->core && column <= TICKS_SYSTEM; column++)
		if (now->ticks[column] < before->ticks[column])
			return true;
	return false;
}

/* Sets each column's gain. Returns false if one fell, except iowait, which the kernel may lower. */
static bool subtract(const struct core_reading *now, const struct core_reading *before, int64_t gain[TICK_COLUMNS])
{
	for (int column = 0; column < TICK_COLUMNS; column++) {
		gain[column] = MAX(now->ticks[column] - before->ticks[column], 0);
		if (now->ticks[column] < before->ticks[column] && column != TICKS_IOWAIT)
			return false;
	}
	return true;
}

static void set_load(struct core_load *load, const int64_t gain[TICK_COLUMNS])
{
	int64_t total = ticks_total(gain);
	if (total <= 0)
		return;
	load->busy_pct = 100 * (double)(total - gain[TICKS_IDLE]) / (double)total;
	load->iowait_pct = 100 * (double)gain[TICKS_IOWAIT] / (double)total;
}

static void advance(struct machine_meter *meter, const struct cpu_snapshot *snapshot)
{
	GArray *spare = meter->previous;
	meter->previous = meter->current;
	meter->current = g_array_set_size(spare, 0);
	g_array_append_vals(spare, snapshot->cores, (guint)snapshot->core_reading_count);
	SORT_BY(spare, struct core_reading, core);
	struct core_reading *cores = (void *)spare->data;
	guint kept = 0;
	for (guint i = 0; i < spare->len; i++)
		if (!kept || cores[i].core != cores[kept - 1].core)
			cores[kept++] = cores[i];
	g_array_set_size(spare, kept);
}

/* What the lines gained from one reading to the next. */
struct line_gains {
	int64_t aggregate[TICK_COLUMNS];
	bool has_aggregate;
	int64_t core_sum[TICK_COLUMNS];
	int64_t core_lines;
	int64_t valid_cores;
	guint matched_lines;
};

static void compare_lines(const struct machine_meter *meter, struct cpu_sample *sample, struct line_gains *lines)
{
	const struct core_reading *before = (void *)meter->previous->data;
	guint at = 0;
	FOR_EACH(const struct core_reading, now, meter->current) {
		while (at < meter->previous->len && before[at].core < now->core)
			at++;
		bool is_matched = at < meter->previous->len && before[at].core == now->core;
		lines->matched_lines += is_matched;
		if (now->core == WHOLE_MACHINE) {
			lines->has_aggregate = is_matched && subtract(now, &before[at], lines->aggregate);
			continue;
		}
		struct core_load load = no_core_load((int)now->core);
		lines->core_lines++;
		int64_t gain[TICK_COLUMNS];
		if (is_matched && subtract(now, &before[at], gain)) {
			set_load(&load, gain);
			lines->valid_cores++;
			for (int column = 0; column < TICK_COLUMNS; column++)
				lines->core_sum[column] += MIN(gain[column], MAX_COUNTER / 2);
		}
		g_array_append_val(sample->cores, load);
	}
}

int64_t machine_meter_measure(struct machine_meter *meter, const struct cpu_snapshot *snapshot,
			      struct cpu_sample *sample)
{
	advance(meter, snapshot);
	struct line_gains lines = { 0 };
	compare_lines(meter, sample, &lines);
	if (!meter->previous->len)
		return UNKNOWN;
	int64_t core_total = ticks_total(lines.core_sum);
	int64_t slack = MAX(core_total / (100 / SLACK_PCT), SLACK_TICKS_PER_CORE * lines.core_lines);
	bool has_same_cores = lines.matched_lines == meter->previous->len && lines.matched_lines == meter->current->len;
	bool agrees = has_same_cores && ABS(ticks_total(lines.aggregate) - core_total) <= slack;
	bool is_trusted = lines.has_aggregate && (agrees || !lines.core_lines || meter->previous->len == 1);
	const int64_t *gain = is_trusted ? lines.aggregate : lines.core_sum;
	set_load(&g_array_index(sample->cores, struct core_load, 0), gain);
	sample->flags |= is_trusted || (has_same_cores && !lines.has_aggregate) ? 0 : SAMPLE_CORES_CHANGED;
	sample->total_ticks = ticks_total(gain) > 0 ? ticks_total(gain) : UNKNOWN;
	return core_total > 0 && lines.valid_cores ? (core_total + lines.valid_cores / 2) / lines.valid_cores : UNKNOWN;
}
