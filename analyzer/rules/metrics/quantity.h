/* Anything that a gate can judge, under the key that users name it by: a metric, a stage, a load or a measurement. */
#pragma once

#include "analyzer/model/selector.h"
#include "analyzer/rules/metrics/metric.h"
#include "analyzer/rules/stats/test_scale.h"

enum quantity_kind {
	QUANTITY_METRIC,
	QUANTITY_STAGE,
	QUANTITY_CPU,
	QUANTITY_EVENTS,
	QUANTITY_MEASUREMENT,
};

/* The percentiles come first, under their own numbers. */
enum stage_figure {
	STAGE_MEAN = PERCENTILE_COUNT,
	STAGE_MAX,
	STAGE_FIGURE_COUNT
};

enum cpu_figure {
	CPU_FIGURE_BUSY,
	CPU_FIGURE_APP,
	CPU_FIGURE_MAIN_THREAD,
	CPU_FIGURE_RENDER_THREAD,
	CPU_FIGURE_COUNT
};

/* The first three are 0 where a log shows nothing. The others are measured. */
enum event_figure {
	EVENT_FIGURE_ANRS,
	EVENT_FIGURE_STALLS,
	EVENT_FIGURE_LONGEST_STALL,
	EVENT_FIGURE_LAUNCH,
	EVENT_FIGURE_PSS,
	EVENT_FIGURE_VR_FPS,
	EVENT_FIGURE_VR_STALE,
	EVENT_FIGURE_COUNT
};

struct quantity {
	enum quantity_kind kind;
	enum metric metric; /* METRIC_COUNT for the other kinds */
	const char *key;
	const char *title;
	const char *unit; /* empty for a count */
	struct test_scale test_scale;
	const char *stage; /* its name, for that kind */
	int figure;        /* an enum stage_figure, cpu_figure or event_figure, for those kinds */
};

struct quantity quantity_of_metric(enum metric metric);
struct quantity quantity_of_events(enum event_figure figure);
struct quantity quantity_of_measurement(const char *name, const char *unit);

/* Start-up times, which are gated without being asked for. NULL-terminated. */
extern const char *const startup_keys[];

/* Returns an array of struct quantity: all those whose keys do not depend on the data. */
GArray *standard_quantities(void);

/* Returns which of the headline's four percentiles the quantity is, or PERCENTILE_COUNT if it is none. */
enum percentile quantity_percentile(const struct quantity *quantity);

bool quantity_is_gpu_percentile(const struct quantity *quantity);

static inline bool quantity_is_of_frames(const struct quantity *quantity)
{
	return quantity->kind == QUANTITY_METRIC || quantity->kind == QUANTITY_STAGE;
}

/* Whether it is computed from rows alone, and so says nothing of frames that have none. */
bool quantity_needs_rows(const struct quantity *quantity);

/* A margin that the user set. */
struct margin_rule {
	const char *key; /* NULL for every time and rate */
	struct margin margin;
	const struct selector *where; /* the packages, scenarios and devices that it is for; NULL for all */
	const char *origin;           /* "margins.ini:12"; NULL if it is from no file */
	const char *section;          /* "margins.ini:11: [scenario=feed]"; NULL unless one narrows it */
};

#define MAX_MARGIN 1e15

/* `size` is in percent if it is relative, and else in the metric's unit. */
static inline struct margin margin_of_size(double size, bool is_relative)
{
	return (struct margin){ is_relative ? size / 100 : 0, is_relative ? 0 : size };
}

bool margin_rule_is_for(const struct margin_rule *rule, const struct labels *labels);

/*
 * Applies the user's margins (struct margin_rule; may be NULL) for an entry with these labels. A rule that names the
 * quantity beats the others, and a later one beats an earlier.
 */
void quantity_set_margin(struct quantity *quantity, const GArray *rules, const struct labels *labels);
