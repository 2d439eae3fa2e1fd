#include "analyzer/rules/cpu/frequency.h"

#include "analyzer/base/array.h"
#include "analyzer/base/identity.h"

enum {
	MIN_REAL_KHZ = 10000 /* emulators print 1 or 2 */
};

struct core_state {
	bool exists;
	bool has_readings;
	bool is_policy;
	int related; /* the lowest core that related_cpus lists with it, or NO_CLUSTER */
	int cluster;
	int64_t max_khz;
	int64_t highest_state_khz;
	uint64_t history; /* equal for cores that were always read at the same frequency */

	int64_t khz[FREQ_STATE + 1]; /* of the current sample, by kind */
	double weighted_khz;
	double state_ticks;
	bool has_reset;
};

struct frequency_meter {
	struct core_state cores[MAX_CORES];
	int core_limit;
	GArray *topology;
	GHashTable *states; /* of struct freq_reading: the latest of each core and frequency */
};

static guint hash_state(const void *key)
{
	const struct freq_reading *state = key;
	return (guint)(state->value * MAX_CORES + state->core);
}

static gboolean is_same_state(const void *first, const void *second)
{
	const struct freq_reading *a = first;
	const struct freq_reading *b = second;
	return a->core == b->core && a->value == b->value && a->is_policy == b->is_policy;
}

struct frequency_meter *frequency_meter_new(void)
{
	struct frequency_meter *meter = g_new0(struct frequency_meter, 1);
	meter->topology = g_array_new(false, false, sizeof(struct core_topology));
	meter->states = g_hash_table_new_full(hash_state, is_same_state, g_free, NULL);
	return meter;
}

void frequency_meter_free(struct frequency_meter *meter)
{
	g_array_unref(meter->topology);
	g_hash_table_unref(meter->states);
	g_free(meter);
}

void frequency_meter_forget(struct frequency_meter *meter)
{
	g_hash_table_remove_all(meter->states);
}

static struct core_state *claim_core(struct frequency_meter *meter, int64_t core)
{
	for (; meter->core_limit <= core; meter->core_limit++)
		meter->cores[meter->core_limit] = (struct core_state){ .related = NO_CLUSTER, .cluster = NO_CLUSTER };
	meter->cores[core].exists = true;
	return &meter->cores[core];
}

static void relate(struct core_state *state, int64_t other)
{
	if (state->related == NO_CLUSTER || other < state->related)
		state->related = (int)other;
}

void frequency_meter_survey(struct frequency_meter *meter, const struct cpu_snapshot *snapshot)
{
	for (size_t i = 0; i < snapshot->core_reading_count; i++)
		if (snapshot->cores[i].core != WHOLE_MACHINE)
			claim_core(meter, snapshot->cores[i].core);
	for (size_t i = 0; i < snapshot->freq_count; i++) {
		const struct freq_reading *freq = &snapshot->freqs[i];
		struct core_state *state = claim_core(meter, freq->core);
		if (freq->kind == FREQ_RELATED) {
			relate(state, MIN(freq->core, freq->value));
			relate(claim_core(meter, freq->value), MIN(state->related, freq->value));
			continue;
		}
		if (freq->value < MIN_REAL_KHZ)
			continue;
		state->has_readings = true;
		state->is_policy |= freq->is_policy != 0;
		if (freq->kind == FREQ_MAXIMUM)
			state->max_khz = MAX(state->max_khz, freq->value);
		else if (freq->kind == FREQ_STATE)
			state->highest_state_khz = MAX(state->highest_state_khz, freq->value);
		else
			state->history += identity_add_number((uint64_t)freq->kind, freq->value);
	}
}

/* Without related_cpus, a policy reaches to the next one, and neighbours with one maximum are taken for a cluster. */
static int cluster_of(const struct frequency_meter *meter, int core)
{
	const struct core_state *state = &meter->cores[core];
	if (state->related != NO_CLUSTER)
		return state->related;
	int cluster = core ? meter->cores[core - 1].cluster : NO_CLUSTER;
	const struct core_state *first = cluster == NO_CLUSTER ? NULL : &meter->cores[cluster];
	if (!state->has_readings)
		return first && first->is_policy && first->related == NO_CLUSTER ? cluster : NO_CLUSTER;
	bool is_alike = first && !state->is_policy && first->max_khz == state->max_khz &&
			(state->max_khz || first->history == state->history);
	return is_alike ? cluster : core;
}

const GArray *frequency_meter_settle(struct frequency_meter *meter, int64_t stated_cores)
{
	for (int64_t core = meter->core_limit; meter->core_limit && core < MIN(stated_cores, MAX_CORES); core++)
		claim_core(meter, core);
	for (int core = 0; core < meter->core_limit; core++) {
		struct core_state *state = &meter->cores[core];
		state->max_khz = state->max_khz ?: state->highest_state_khz;
		state->cluster = cluster_of(meter, core);
		if (!state->max_khz && state->cluster != NO_CLUSTER)
			state->max_khz = meter->cores[state->cluster].max_khz;
		struct core_topology topology = { core, state->cluster, state->max_khz ?: UNKNOWN };
		if (state->exists)
			g_array_append_val(meter->topology, topology);
	}
	return meter->topology;
}

static void take_state(struct frequency_meter *meter, const struct freq_reading *freq)
{
	struct core_state *state = &meter->cores[freq->core];
	struct freq_reading *before = g_hash_table_lookup(meter->states, freq);
	if (!before) {
		g_hash_table_add(meter->states, g_memdup2(freq, sizeof *freq));
		return;
	}
	double ticks = (double)(freq->ticks - before->ticks);
	state->has_reset |= ticks < 0;
	state->weighted_khz += ticks * (double)freq->value;
	state->state_ticks += ticks;
	before->ticks = freq->ticks;
}

static void read_frequencies(struct frequency_meter *meter, const struct cpu_snapshot *snapshot)
{
	for (int core = 0; core < meter->core_limit; core++) {
		struct core_state *state = &meter->cores[core];
		for (int kind = 0; kind <= FREQ_STATE; kind++)
			state->khz[kind] = UNKNOWN;
		state->weighted_khz = state->state_ticks = 0;
		state->has_reset = false;
	}
	for (size_t i = 0; i < snapshot->freq_count; i++) {
		const struct freq_reading *freq = &snapshot->freqs[i];
		if (freq->kind == FREQ_STATE && freq->value >= MIN_REAL_KHZ)
			take_state(meter, freq);
		else if (freq->kind < FREQ_STATE && freq->value >= MIN_REAL_KHZ)
			meter->cores[freq->core].khz[freq->kind] = freq->value;
	}
}

/* Returns the mean over the interval if time_in_state gives it, else the frequency at the moment of reading. */
static int64_t khz_of(const struct core_state *state)
{
	if (state->state_ticks > 0 && !state->has_reset)
		return llround(state->weighted_khz / state->state_ticks);
	return known_or(state->khz[FREQ_CURRENT], state->khz[FREQ_HARDWARE]);
}

void frequency_meter_measure(struct frequency_meter *meter, const struct cpu_snapshot *snapshot,
			     struct cpu_sample *sample)
{
	if (!snapshot->freq_count)
		return;
	read_frequencies(meter, snapshot);
	bool lists_online_cores = sample->cores->len > 1;
	double khz_sum = 0;
	double max_khz_sum = 0;
	guint at = 1;
	FOR_EACH(const struct core_topology, core, meter->topology) {
		const struct core_state *own = &meter->cores[core->core];
		const struct core_state *shared = core->cluster == NO_CLUSTER ? own : &meter->cores[core->cluster];
		int64_t khz = known_or(khz_of(own), khz_of(shared));
		max_khz_sum += is_known(core->max_khz) ? (double)core->max_khz : NAN;
		if (!lists_online_cores && is_known(khz))
			g_array_append_vals(sample->cores, (struct core_load[]){ no_core_load(core->core) }, 1);
		struct core_load *load = &g_array_index(sample->cores, struct core_load, at);
		if (at == sample->cores->len || load->core != core->core) {
			khz_sum += lists_online_cores ? 0 : NAN;
			continue;
		}
		at++;
		load->freq_khz = khz;
		load->limit_khz = known_or(own->khz[FREQ_LIMIT], shared->khz[FREQ_LIMIT]);
		khz_sum += is_known(khz) ? (double)khz : NAN;
	}
	sample->speed_pct = 100 * khz_sum / max_khz_sum;
}
