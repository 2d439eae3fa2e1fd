/* Words for CPU figures that text reports and charts share. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/cpu/app.h"

enum {
	MIN_INTERVALS_FOR_P95 = 5
};

struct phrase load_phrase(double pct);                           /* 31%, 0.4% */
struct phrase share_phrase(struct cpu_share share);              /* 96% of a core; or else 12% of the machine */
struct phrase mhz_phrase(double khz);                            /* 2,400 */
struct phrase cluster_phrase(const struct cpu_cluster *cluster); /* cores 4-6, core 7 */
struct phrase period_phrase(int64_t period_ns);                  /* 200 ms, 3.0 s */

static inline bool cluster_was_capped(const struct cpu_cluster *cluster)
{
	return is_known(cluster->lowest_limit_khz) && cluster->lowest_limit_khz < cluster->max_khz;
}

const char *process_title(const struct cpu_process *process);

/* Returns the likely cause of the stretch, as a sentence without its full stop. */
char *stretch_finding(const struct jank_stretch *stretch);

struct phrase thread_coverage_phrase(struct thread_coverage coverage); /* 600 ms of the 2 min */
