#include "reports/wording/cpu.h"

struct phrase load_phrase(double pct)
{
	return isnan(pct) ? phrase_printf("n/a") : phrase_printf("%.*f%%", pct > 0 && pct < 1, pct);
}

struct phrase share_phrase(struct cpu_share share)
{
	return phrase_printf("%s of %s", load_phrase(cpu_share_rank(share)).text,
			     isnan(share.core_pct) ? "the machine" : "a core");
}

struct phrase mhz_phrase(double khz)
{
	return phrase_count(isnan(khz) ? UNKNOWN : llround(khz / 1000));
}

struct phrase cluster_phrase(const struct cpu_cluster *cluster)
{
	return cluster->first_core == cluster->last_core
		       ? phrase_printf("core %d", cluster->first_core)
		       : phrase_printf("cores %d-%d", cluster->first_core, cluster->last_core);
}

struct phrase period_phrase(int64_t period_ns)
{
	return is_known(period_ns) && period_ns < NS_PER_S ? phrase_printf("%.0f ms", ns_to_ms(period_ns))
							   : phrase_duration(period_ns);
}

const char *process_title(const struct cpu_process *process)
{
	return process->name ?: "(unnamed)";
}

char *stretch_finding(const struct jank_stretch *stretch)
{
	static const char *const texts[JANK_CAUSE_COUNT] = {
		[CAUSE_OTHER_PROCESS] = "another process crowded the cores",
		[CAUSE_APP_THREADS] = "the app's own threads crowded the cores",
		[CAUSE_MACHINE_BUSY] = "the cores were crowded, and no recorded process accounts for it",
		[CAUSE_LOW_FREQUENCY] = "the cores had slowed down",
		[CAUSE_IOWAIT] = "the machine was waiting for storage",
		[CAUSE_MAIN_THREAD] = "the app's main thread had more work",
		[CAUSE_RENDER_THREAD] = "the app's RenderThread had more work",
		[CAUSE_APP_WORK] = "the app had more work",
	};
	if (!stretch->cpu.causes)
		return g_strdup("Nothing on the CPU stands out");
	GString *text = g_string_new(NULL);
	for (enum jank_cause cause = 0; cause < JANK_CAUSE_COUNT; cause++) {
		if (!(stretch->cpu.causes & 1U << cause))
			continue;
		if (text->len)
			g_string_append_printf(text, ", and %s", texts[cause]);
		else
			g_string_append(text, phrase_capitalized(texts[cause]).text);
		if (cause == CAUSE_OTHER_PROCESS)
			g_string_append_printf(text, " (%s)", process_title(rival_process(stretch, 0)));
	}
	return g_string_free(text, false);
}

struct phrase thread_coverage_phrase(struct thread_coverage coverage)
{
	if (!coverage.is_timed || !(coverage.task_weight < (double)PLAUSIBLE_LIMIT / NS_PER_TICK))
		return phrase_printf("%.0f of the %.0f samples", coverage.thread_weight, coverage.task_weight);
	return phrase_printf("%s of the %s", period_phrase(llround(coverage.thread_weight * NS_PER_TICK)).text,
			     phrase_duration(llround(coverage.task_weight * NS_PER_TICK)).text);
}
