#include "analyzer/results/frames/replays.h"

#include "analyzer/rules/jank/device_math.h"

struct period_replay {
	int64_t period;
	const struct dump_info *last_dump;
	struct replay_result result;
};

/* Periods by their hash, and in order of first sight. */
struct periods {
	GHashTable *by_hash;
	GPtrArray *in_order;
};

struct replayer {
	const struct catalog *catalog;
	replay_visitor *visit;
	void *context;
	struct periods windows;   /* of the current track */
	struct periods processes; /* of the current app */
};

static struct periods periods_new(void)
{
	return (struct periods){ g_hash_table_new(g_int64_hash, g_int64_equal),
				 g_ptr_array_new_with_free_func(g_free) };
}

static void periods_free(struct periods *periods)
{
	g_hash_table_unref(periods->by_hash);
	g_ptr_array_unref(periods->in_order);
}

static void note_dump(struct periods *periods, const struct catalog *catalog, const struct track *track,
		      const struct dump_info *dump)
{
	struct period_replay *period = g_hash_table_lookup(periods->by_hash, &dump->period);
	if (!period) {
		period = g_new0(struct period_replay, 1);
		period->period = dump->period;
		period->result.track = track;
		track->kind->begin_profile(&track->plan, &period->result.replay);
		g_hash_table_add(periods->by_hash, period);
		g_ptr_array_add(periods->in_order, period);
	}
	if (!period->last_dump || dump->time_ns >= period->last_dump->time_ns)
		period->last_dump = dump;
	const struct capture *capture = catalog_capture(catalog, dump->capture_id);
	if (catalog_selects(catalog, capture, track->subject.package, track->subject.window_name))
		period->result.capture = capture;
	period->result.ring_was_full |= dump->row_count >= track->kind->ring_size;
	period->result.lost_frames += dump->lost_frames;
}

static void add_chunk(struct replayer *replayer, const struct chunk *chunk)
{
	const struct dump_info *dump = catalog_dump(replayer->catalog, chunk->dump_id);
	struct periods *both[] = { &replayer->windows, &replayer->processes };
	for (size_t i = 0; i < G_N_ELEMENTS(both); i++) {
		struct period_replay *period = g_hash_table_lookup(both[i]->by_hash, &dump->period);
		if (period)
			profile_add_packed(&period->result.replay, chunk->profile);
	}
}

static struct replay_case case_of(const struct replay_result *result)
{
	return (struct replay_case){
		.plan = &result->track->plan,
		.replay = &result->replay,
		.printed = result->has_printed ? &result->summary.printed : NULL,
		.is_process = result->is_process,
		.ring_was_full = result->ring_was_full,
		.lost_frames = result->lost_frames,
	};
}

static void emit_periods(struct replayer *replayer, struct periods *periods)
{
	FOR_EACH_POINTER(struct period_replay, period, periods->in_order) {
		const struct dump_info *dump = period->last_dump;
		struct replay_result *result = &period->result;
		if (!result->capture || (!result->replay.counters[COUNTER_TOTAL] && dump->printed_frames <= 0))
			continue;
		result->is_process = periods == &replayer->processes;
		result->has_printed = result->is_process || is_known(dump->summary_id);
		store_fetch_summary(replayer->catalog->store, dump_summary_id(dump), &result->summary);
		struct replay_case replay_case = case_of(result);
		result->verdict = replay_verdict_of(&replay_case);
		replayer->visit(result, replayer->context);
	}
	g_hash_table_remove_all(periods->by_hash);
	g_ptr_array_set_size(periods->in_order, 0);
}

static void replay_track(struct replayer *replayer, const struct catalog_track *entry)
{
	for (const struct dump_info *dump = entry->dumps; dump < entry->dumps + entry->dump_count; dump++) {
		note_dump(&replayer->windows, replayer->catalog, &entry->track, dump);
		/* A window of Android 6 or 7 has no counters of its own. */
		if (!is_known(dump->summary_id) && is_known(dump->process_summary_id))
			note_dump(&replayer->processes, replayer->catalog, &entry->track, dump);
	}
	for (size_t i = 0; i < entry->chunk_count; i++)
		add_chunk(replayer, &entry->chunks[i]);
	emit_periods(replayer, &replayer->windows);
}

static bool is_same_app(const struct catalog_track *a, const struct catalog_track *b)
{
	return a->capture->run_id == b->capture->run_id && a->track.subject.package == b->track.subject.package &&
	       a->capture->labels.values[LABEL_DEVICE] == b->capture->labels.values[LABEL_DEVICE];
}

void replays_each(const struct catalog *catalog, replay_visitor *visit, void *context)
{
	struct replayer replayer = { catalog, visit, context, periods_new(), periods_new() };
	const struct catalog_track *tracks = (void *)catalog->tracks->data;
	for (guint i = 0; i < catalog->tracks->len; i++) {
		if (tracks[i].track.plan.model != MODEL_NONE)
			replay_track(&replayer, &tracks[i]);
		if (i + 1 == catalog->tracks->len || !is_same_app(&tracks[i], &tracks[i + 1]))
			emit_periods(&replayer, &replayer.processes);
	}
	periods_free(&replayer.windows);
	periods_free(&replayer.processes);
}

char *replay_result_reason(const struct replay_result *result)
{
	struct replay_case replay_case = case_of(result);
	return replay_reason(&replay_case, result->verdict);
}

int64_t replay_result_percentile_ms(const struct replay_result *result, enum percentile percentile)
{
	enum jank_model model = result->track->plan.model;
	if (result->replay.counters[COUNTER_TOTAL] <= 0 || (model == MODEL_ANDROID_6 && percentile == PERCENTILE_50))
		return UNKNOWN;
	return device_percentile_ms(&result->replay, HISTOGRAM_FRAME, model, percentile_infos[percentile].percent);
}
