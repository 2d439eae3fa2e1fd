#include "analyzer/rules/reconcile/period.h"

#include "analyzer/base/identity.h"

enum {
	FIGURE_COUNT_BITS = 6
};

int64_t day_of(int64_t unix_ms)
{
	return is_plausible(unix_ms) ? unix_ms - (unix_ms % MS_PER_DAY + MS_PER_DAY) % MS_PER_DAY : UNKNOWN;
}

static int64_t count_figures(const struct profile *profile)
{
	int64_t count = 0;
	for (int i = 0; i < COUNTER_COUNT; i++)
		count += is_known(profile->counters[i]);
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++)
		count += profile->histograms[i].known;
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		count += is_known(profile_timeline(profile, i));
	return count;
}

static uint64_t identity_of_period(const struct summary *summary)
{
	const struct subject *subject = &summary->subject;
	uint64_t identity = identity_add_text(identity_add_text(0, source_name(summary->source)), subject->package);
	if (summary->source == SOURCE_GRAPHICSSTATS && is_known(summary->start_unix_ms))
		return identity_add_number(identity_add_number(identity, day_of(summary->start_unix_ms)),
					   summary->version_code);

	identity = identity_add_text(identity_add_text(identity, subject->window_name), subject->window_id);
	int64_t since = known_or(summary->stats_since_ns, summary->start_unix_ms); /* timestats has the latter */
	identity = identity_add_number(identity, since);
	/* On Android 6 and 7 a restarted app carries on with its counters. */
	bool outlives_pid = !subject->window_name && is_known(summary->stats_since_ns) &&
			    printed_profile_models(&summary->printed).oldest <= MODEL_ANDROID_7;
	identity = identity_add_number(identity_add_text(identity, subject->process),
				       outlives_pid ? UNKNOWN : subject->pid);
	/* With no `Stats since`, only an equal block is known to be a repeat. */
	for (int i = 0; i < COUNTER_COUNT && !is_known(since); i++)
		identity = identity_add_number(identity, summary->printed.profile.counters[i]);
	return identity;
}

struct period_place period_place_of(const struct summary *summary)
{
	int64_t total_frames = known_or(summary->printed.profile.counters[COUNTER_TOTAL], 0);
	bool has_end = is_known(summary->end_unix_ms);
	int64_t figure_count = count_figures(&summary->printed.profile);
	int64_t moment = has_end ? total_frames : known_or(summary->uptime_ms, 0);
	return (struct period_place){
		.period = (int64_t)(identity_of_period(summary) | 1),
		.rank_major = has_end ? summary->end_unix_ms : total_frames,
		/* Of two copies of one dump, the one with more figures ranks higher. */
		.rank_minor = wrapping_add((int64_t)((uint64_t)moment << FIGURE_COUNT_BITS), figure_count),
		.figure_count = figure_count,
	};
}
