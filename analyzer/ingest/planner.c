#include "analyzer/ingest/planner.h"

#include "analyzer/rules/jank/inference.h"
#include "analyzer/store/frames.h"
#include "analyzer/store/summary_cache.h"
#include "analyzer/store/tracks.h"

/* Returns the first frames that the track will have once the incoming frames are merged in. */
static GArray *merge_head(const struct track_merge *job)
{
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct frame));
	store_load_frames(job->store, job->track, ALL_FRAME_KEYS, PLAN_CLUE_ROWS, stored);
	size_t length = MIN(stored->len + job->incoming_count, PLAN_CLUE_ROWS);
	GArray *head = g_array_sized_new(false, false, sizeof(struct frame), (guint)length);
	size_t old = 0;
	size_t new = 0;
	while (head->len < length && (old < stored->len || new < job->incoming_count)) {
		int order = old == stored->len ? 1
			    : new == job->incoming_count
				    ? -1
				    : frame_key_compare(frame_key_of(&g_array_index(stored, struct frame, old)),
							frame_key_of(&job->incoming[new]));
		struct frame frame = order > 0 ? job->incoming[new ++] : g_array_index(stored, struct frame, old++);
		if (order == 0)
			merge_copies(job->track->kind, &frame, &job->incoming[new ++], job->order);
		g_array_append_val(head, frame);
	}
	return head;
}

struct head {
	const struct frame_kind *kind;
	const struct frame *frames;
	size_t frame_count;
	const struct dump_info *dumps; /* those that print any of the frames, by time */
	size_t dump_count;
	size_t *owners; /* for each frame, its dump's index */
};

static void find_owners(struct head *head)
{
	size_t owner = 0;
	for (size_t i = 0; i < head->frame_count; i++) {
		for (size_t tried = 0; tried < head->dump_count && head->dumps[owner].id != head->frames[i].dump_id;
		     tried++)
			owner = (owner + 1) % head->dump_count;
		head->owners[i] = owner;
	}
}

/* Returns the index of the fullest dump whose counters count only frames of the head, or SIZE_MAX if none does. */
static size_t find_checkpoint(const struct head *head)
{
	g_autofree int64_t *owned_rows = g_new0(int64_t, head->dump_count);
	for (size_t i = 0; i < head->frame_count; i++)
		owned_rows[head->owners[i]] += head->kind->is_finished(&head->frames[i]);

	size_t best = SIZE_MAX;
	int64_t most_rows = 0;
	int64_t rows = 0;
	for (size_t i = 0; i < head->dump_count; i++) {
		const struct dump_info *dump = &head->dumps[i];
		rows = owned_rows[i] + (i > 0 && dump->period == dump[-1].period ? rows : 0);
		if (rows == dump->printed_frames && rows > most_rows) {
			best = i;
			most_rows = rows;
		}
	}
	return best;
}

static struct model_range models_of(const struct dump_info *dump, const struct printed_profile *printed)
{
	struct model_range models = printed_profile_models(printed);
	if (is_known(dump->summary_id))
		return model_range_narrow(models, (struct model_range){ MODEL_ANDROID_8, MODEL_ANDROID_16 });
	if (is_known(dump->process_summary_id))
		return model_range_narrow(models, (struct model_range){ MODEL_ANDROID_6, MODEL_ANDROID_7 });
	return models;
}

static void infer_plan(struct store *store, struct head *head, struct replay_overrides given, struct replay_plan *plan)
{
	g_autofree size_t *owners = g_new(size_t, head->frame_count);
	head->owners = owners;
	find_owners(head);
	size_t checkpoint = find_checkpoint(head);
	const struct dump_info *dump = &head->dumps[checkpoint == SIZE_MAX ? 0 : checkpoint];
	g_autofree bool *is_checked = g_new(bool, head->frame_count);
	for (size_t i = 0; i < head->frame_count; i++)
		is_checked[i] = owners[i] <= checkpoint && head->dumps[owners[i]].period == dump->period;

	struct printed_summary summary;
	store_fetch_summary(store, dump_summary_id(dump), &summary);
	struct plan_clues clues = {
		.frames = head->frames,
		.frame_count = head->frame_count,
		.given = given,
		.summary_models = models_of(dump, &summary.printed),
		.android_sdk = store_android_sdk_of(store, dump->capture_id),
		.filtered = summary.is_filtered,
		.printed = checkpoint == SIZE_MAX ? NULL : &summary.printed,
		.is_checked = is_checked,
	};
	head->kind->infer_plan(&clues, plan);
	head->owners = NULL;
}

bool plan_track(const struct track_merge *job, struct track *track, struct replay_overrides once)
{
	g_autoptr(GArray) merged = job->is_new_track ? NULL : merge_head(job);
	struct head head = {
		.kind = track->kind,
		.frames = merged ? (void *)merged->data : job->incoming,
		.frame_count = merged ? merged->len : MIN(job->incoming_count, PLAN_CLUE_ROWS),
	};
	if (!head.frame_count)
		return false;
	struct frame_key last = frame_key_of(&head.frames[head.frame_count - 1]);
	g_autoptr(GArray) dumps = g_array_new(false, false, sizeof(struct dump_info));
	store_load_dumps_up_to(job->store, track->id, last, dumps);
	if (!dumps->len)
		return false; /* the store has failed */

	store_complete_overrides(job->store, track->id, &once);
	head.dumps = (void *)dumps->data;
	head.dump_count = dumps->len;
	struct replay_plan plan;
	infer_plan(job->store, &head, once, &plan);
	bool has_changed = track->has_plan && !plan_equivalent(&track->plan, &plan);
	track->has_plan = true;
	track->plan = plan;
	track->head_end = head.frame_count == PLAN_CLUE_ROWS ? last : LAST_FRAME_KEY;
	store_save_plan(job->store, track);
	return has_changed;
}

void replan_track(struct store *store, struct track *track, struct replay_overrides once, bool rules_changed)
{
	struct track_merge job = { .store = store, .track = track };
	job.rewrites_all = plan_track(&job, track, once) || rules_changed;
	merge_into_track(&job);
}
