#include "tests/support/explained.h"

#include "importers/registry/formats.h"

static void take_times(struct explained *explained, const struct path_times *borrowed)
{
	struct path_times times = *borrowed;
	struct activity_time *renumbered = g_memdup2(times.times, times.time_count * sizeof *times.times);
	for (size_t i = 0; i < times.time_count; i++)
		renumbered[i].activity = g_array_index(explained->numbers, int64_t, renumbered[i].activity);
	times.times = renumbered;
	self_time_sums_add(&explained->self_times, &times);
	if (times.pace == PACE_SMOOTH)
		cause_ranking_add_smooth(explained->ranking, &times);
	if (times.pace == PACE_SLOW)
		g_array_append_val(explained->slow_times, times);
	else
		g_free(renumbered);
}

static void take(struct sink *sink, enum record_type type, const void *record)
{
	struct explained *explained = (struct explained *)sink;
	if (type == RECORD_DIAGNOSTIC) {
		const struct diagnostic *diagnostic = record;
		g_string_append_printf(explained->messages, "%s\n", diagnostic->message);
		explained->warnings += diagnostic->severity == SEVERITY_WARNING;
	} else if (type == RECORD_TRACE_PROCESS) {
		explained->process = *(const struct trace_process *)record;
		g_free(explained->package);
		explained->package = g_strdup(explained->process.package);
		g_array_set_size(explained->numbers, 0);
	} else if (type == RECORD_TRACE_ACTIVITY) {
		int64_t number = activities_number(explained->activities, record);
		g_array_append_val(explained->numbers, number);
	} else if (type == RECORD_TRACE_FRAME) {
		g_array_append_vals(explained->frames, record, 1);
	} else if (type == RECORD_PATH_TIMES) {
		take_times(explained, record);
	}
}

static int by_start(const void *a, const void *b)
{
	return compare_i64(((const struct trace_frame *)a)->start_ns, ((const struct trace_frame *)b)->start_ns);
}

struct explained *explained_from(struct reader *reader)
{
	struct explained *explained = g_new(struct explained, 1);
	struct activities *activities = activities_new();
	g_autoptr(GArray) slow_times = g_array_new(false, false, sizeof(struct path_times));
	*explained = (struct explained){ { take },
					 .frames = g_array_new(false, false, sizeof(struct trace_frame)),
					 .messages = g_string_new(NULL),
					 .activities = activities,
					 .numbers = g_array_new(false, false, sizeof(int64_t)),
					 .ranking = cause_ranking_new(activities),
					 .slow_times = slow_times };
	import_file(reader, "trace", &explained->sink);
	for (guint i = 0; i < slow_times->len; i++) {
		const struct path_times *times = &g_array_index(slow_times, struct path_times, i);
		cause_ranking_add_slow(explained->ranking, times, 0);
		g_free((void *)times->times);
	}
	g_array_sort(explained->frames, by_start);
	explained->causes = cause_ranking_list(explained->ranking);
	return explained;
}

struct explained *explained_of(struct span trace)
{
	AUTO_FREE(reader) reader = reader_of_bytes(trace);
	return explained_from(reader);
}

void explained_free(struct explained *explained)
{
	g_free(explained->package);
	g_array_unref(explained->frames);
	g_array_unref(explained->causes);
	g_array_unref(explained->numbers);
	g_string_free(explained->messages, true);
	self_time_sums_clear(&explained->self_times);
	cause_ranking_free(explained->ranking);
	activities_free(explained->activities);
	g_free(explained);
}

const struct trace_frame *explained_frame(const struct explained *explained, guint index)
{
	g_assert(index < explained->frames->len);
	return &g_array_index(explained->frames, struct trace_frame, index);
}

const struct ranked_cause *explained_first_cause(const struct explained *explained)
{
	for (guint i = 0; i < explained->causes->len; i++)
		if (!g_array_index(explained->causes, struct ranked_cause, i).is_consequence)
			return &g_array_index(explained->causes, struct ranked_cause, i);
	return NULL;
}
