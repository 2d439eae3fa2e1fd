#include "analyzer/model/record_copy.h"

enum {
	MAX_POINTERS = 8
};

/* A member of a struct that points to borrowed memory. */
struct pointer_member {
	enum {
		POINTS_NOWHERE, /* ends the list */
		POINTS_TO_TEXT,
		POINTS_TO_ARRAY,
	} target;
	size_t offset;
	size_t count_offset; /* of the size_t that holds an array's length */
	const struct shape *element;
};

struct shape {
	size_t size;
	struct pointer_member pointers[MAX_POINTERS + 1];
	bool is_data;
};

/* clang-format off */
#define TEXT(type, member) { POINTS_TO_TEXT, offsetof(struct type, member) }
#define ARRAY(type, member, count, element) \
	{ POINTS_TO_ARRAY, offsetof(struct type, member), offsetof(struct type, count), &(element) }
#define SUBJECT(type) \
	TEXT(type, subject.package), TEXT(type, subject.process), \
	TEXT(type, subject.window_name), TEXT(type, subject.window_id)
#define SHAPE(type, ...) { sizeof(struct type), { __VA_ARGS__ } }
#define DATA_SHAPE(type, ...) { sizeof(struct type), { __VA_ARGS__ }, .is_data = true }
/* clang-format on */

static const struct shape frame_shape = SHAPE(frame);
static const struct shape core_shape = SHAPE(core_reading);
static const struct shape freq_shape = SHAPE(freq_reading);
static const struct shape activity_time_shape = SHAPE(activity_time);
static const struct shape self_time_shape = SHAPE(self_time, TEXT(self_time, name));
static const struct shape bar_shape = SHAPE(anatomy_bar, TEXT(anatomy_bar, name));
static const struct shape task_shape = SHAPE(task_reading, TEXT(task_reading, name), TEXT(task_reading, process));

static const struct shape shapes[RECORD_TYPE_COUNT] = {
	[RECORD_FORMAT] = SHAPE(file_format),
	[RECORD_CAPTURE_LABELS] =
		SHAPE(capture_labels, TEXT(capture_labels, scenario), TEXT(capture_labels, iteration)),
	[RECORD_FACT] = SHAPE(file_fact, TEXT(file_fact, key), TEXT(file_fact, value)),
	[RECORD_DIAGNOSTIC] = SHAPE(diagnostic, TEXT(diagnostic, message)),
	[RECORD_CLOCK_ANCHOR] = SHAPE(clock_anchor),
	[RECORD_MEASUREMENT] =
		DATA_SHAPE(measurement, TEXT(measurement, package), TEXT(measurement, name), TEXT(measurement, unit)),
	[RECORD_SUMMARY] = DATA_SHAPE(summary, SUBJECT(summary)),
	[RECORD_FRAME_DUMP] =
		DATA_SHAPE(frame_dump, SUBJECT(frame_dump), ARRAY(frame_dump, frames, frame_count, frame_shape)),
	[RECORD_TRACE_PROCESS] = SHAPE(trace_process, TEXT(trace_process, package), TEXT(trace_process, process)),
	[RECORD_TRACE_ACTIVITY] = SHAPE(trace_activity, TEXT(trace_activity, slice), TEXT(trace_activity, example),
					TEXT(trace_activity, peer)),
	[RECORD_PATH_TIMES] = SHAPE(path_times, ARRAY(path_times, times, time_count, activity_time_shape)),
	[RECORD_TRACE_FRAME] = SHAPE(trace_frame, ARRAY(trace_frame, slices, slice_count, self_time_shape),
				     ARRAY(trace_frame, bars, bar_count, bar_shape)),
	[RECORD_CPU_SNAPSHOT] = DATA_SHAPE(cpu_snapshot, ARRAY(cpu_snapshot, cores, core_reading_count, core_shape),
					   ARRAY(cpu_snapshot, freqs, freq_count, freq_shape),
					   ARRAY(cpu_snapshot, tasks, task_count, task_shape)),
	[RECORD_EVENT] =
		SHAPE(event, TEXT(event, process), TEXT(event, package), TEXT(event, name), TEXT(event, details)),
};

/* NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the shapes above are nested */
static void *copy_array(const struct shape *shape, const void *items, size_t count, const struct copier *copier)
{
	if (!count)
		return NULL;
	char *copies = copier->copy_bytes(copier->owner, items, count * shape->size);
	for (const struct pointer_member *member = shape->pointers; member->target != POINTS_NOWHERE; member++)
		for (char *item = copies; item < copies + count * shape->size; item += shape->size) {
			const void *pointer;
			memcpy(&pointer, item + member->offset, sizeof pointer);
			if (member->target == POINTS_TO_ARRAY)
				pointer = copy_array(member->element, pointer,
						     G_STRUCT_MEMBER(size_t, item, member->count_offset), copier);
			else if (pointer)
				pointer = copier->copy_text(copier->owner, pointer);
			memcpy(item + member->offset, &pointer, sizeof pointer);
		}
	return copies;
}

void *record_copy(enum record_type type, const void *record, const struct copier *copier)
{
	g_assert(shapes[type].size);
	return copy_array(&shapes[type], record, 1, copier);
}

bool record_is_data(enum record_type type, const void *record)
{
	if (type == RECORD_EVENT)
		return event_kinds[((const struct event *)record)->kind].role != EVENT_ROLE_CONTEXT;
	return type == RECORD_FRAME_DUMP ? ((const struct frame_dump *)record)->frame_count > 0 : shapes[type].is_data;
}
