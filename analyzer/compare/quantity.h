/* Anything that a gate can judge, under the key that users name it by: a metric of the table, or a measurement. */
#pragma once

#include "analyzer/compare/yardstick.h"
#include "analyzer/metrics/metric.h"

enum quantity_kind {
	QUANTITY_METRIC,
	QUANTITY_MEASUREMENT,
};

struct quantity {
	enum quantity_kind kind;
	enum metric metric; /* METRIC_COUNT for the other kinds */
	const char *key;
	const char *title;
	const char *unit; /* empty for a count */
	struct yardstick yardstick;
};

struct quantity quantity_of_metric(enum metric metric);
struct quantity quantity_of_measurement(const char *name, const char *unit);

/* Start-up times, which are gated without being asked for. NULL-terminated. */
extern const char *const startup_keys[];

/* Of struct quantity: all whose keys do not depend on the data. */
GArray *standard_quantities(void);

/* Which of the headline's four percentiles it is; PERCENTILE_COUNT if none. */
enum percentile quantity_percentile(const struct quantity *quantity);

/* Whether it is computed from rows alone, and so says nothing of frames that have none. */
bool quantity_needs_rows(const struct quantity *quantity);

/* A margin that the user set. */
struct margin_rule {
	const char *key; /* NULL for every time and rate */
	struct margin margin;
};

/* `rules` holds struct margin_rule and may be NULL. One that names the quantity beats one that does not. */
void quantity_set_margin(struct quantity *quantity, const GArray *rules);
