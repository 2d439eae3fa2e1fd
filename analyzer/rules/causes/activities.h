/* Numbers the distinct activities of a process, or of several traces that are pooled, and adds up time by them. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/model/trace_frame.h"

enum {
	MAX_ACTIVITIES = 100000 /* past this limit, new activities lose their slice and their peer */
};

struct activities;

struct activities *activities_new(void);
void activities_free(struct activities *activities);
DEFINE_AUTO_FREE(activities, activities_free)

/* Returns the activity's number, and adds it if it is new. Numbers and examples are ignored in comparing. */
int64_t activities_number(struct activities *activities, const struct trace_activity *activity);

/* The same, but faster, for a caller whose equal texts have one address and outlive `activities`. */
int64_t activities_number_interned(struct activities *activities, const struct trace_activity *activity);

int64_t activities_count(const struct activities *activities);

/* Equal texts have one address in all activities. */
const struct trace_activity *activities_at(const struct activities *activities, int64_t number);

/* Starts as zeros. */
struct activity_sums {
	GArray *times;  /* of struct activity_time, in the order in which they were first added */
	GArray *places; /* by activity: 1 + its index in `times`, or 0 */
};

void activity_sums_add(struct activity_sums *sums, int64_t activity, int64_t time_ns);
void activity_sums_reset(struct activity_sums *sums);
void activity_sums_clear(struct activity_sums *sums);

static inline size_t activity_sums_count(const struct activity_sums *sums)
{
	return sums->times ? sums->times->len : 0;
}

static inline const struct activity_time *activity_sums_times(const struct activity_sums *sums)
{
	return sums->times ? (const void *)sums->times->data : NULL;
}
