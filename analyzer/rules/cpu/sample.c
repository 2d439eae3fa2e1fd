#include "analyzer/rules/cpu/sample.h"

#include "analyzer/base/array.h"
#include "analyzer/base/pack.h"

static void pack_pct(GString *packed, double pct)
{
	pack_optional(packed,
		      fabs(pct) < (double)MAX_COUNTER / PRINTED_PER_PCT ? llround(pct * PRINTED_PER_PCT) : UNKNOWN);
}

static double unpack_pct(struct span *packed)
{
	return printed_as_real(unpack_optional(packed));
}

void cpu_sample_pack_loads(const struct cpu_sample *sample, GString *packed)
{
	pack_unsigned(packed, sample->cores->len);
	FOR_EACH(const struct core_load, load, sample->cores) {
		pack_signed(packed, load->core);
		pack_pct(packed, load->busy_pct);
		pack_pct(packed, load->iowait_pct);
		pack_optional(packed, load->freq_khz);
		pack_optional(packed, load->limit_khz);
	}
	FOR_EACH(const struct task_load, load, sample->tasks) {
		if (load->is_suspect || (isnan(load->core_pct) && isnan(load->machine_pct)))
			continue;
		pack_unsigned(packed, load->task);
		pack_pct(packed, load->core_pct);
		pack_pct(packed, load->machine_pct);
	}
}

void unpack_core_loads(struct span *packed, GArray *cores)
{
	g_array_set_size(cores, 0);
	for (uint64_t left = unpack_unsigned(packed); left && packed->size; left--) {
		struct core_load load = { .core = (int)unpack_signed(packed) };
		load.busy_pct = unpack_pct(packed);
		load.iowait_pct = unpack_pct(packed);
		load.freq_khz = unpack_optional(packed);
		load.limit_khz = unpack_optional(packed);
		if (load.core >= WHOLE_MACHINE && load.core < MAX_CORES)
			g_array_append_val(cores, load);
	}
}

bool task_loads_next(struct span *packed, struct task_load *load)
{
	if (!packed->size)
		return false;
	*load = (struct task_load){ .task = (guint)unpack_unsigned(packed) };
	load->core_pct = unpack_pct(packed);
	load->machine_pct = unpack_pct(packed);
	return true;
}
