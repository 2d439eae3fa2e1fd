/* The result that text, JSON, charts and gates all present. It is computed once, from summaries and cached chunks. */
#pragma once

#include "analyzer/results/cpu/report.h"
#include "analyzer/results/events/figures.h"
#include "analyzer/results/events/recent_days.h"
#include "analyzer/results/frames/app_metrics.h"
#include "analyzer/results/frames/entries.h"
#include "analyzer/results/frames/row_filter.h"

struct report_request {
	const struct selection *selection;
	unsigned grouping;
	bool merges_like_device;  /* combine counting periods by ProfileData::mergeWith, not by plain sums */
	bool skips_cpu;           /* for callers that need only frames */
	bool skips_entries;       /* for callers that take them piece by piece; see graphicsstats_report_new() */
	bool skips_event_figures; /* for callers that judge nothing; there are then no entries of the source `log` */
	struct row_filter rows;   /* with a range of time, the figures are the replay's: counters cannot be cut */
	bool has_detail;          /* report_metrics() reads every row */
	int64_t burst_gap_ns;     /* 0 for the default */
	const struct run *run;    /* from catalog_list_runs(), to report on it alone; NULL for all that are selected */
	bool saves_memory;        /* with `run`: keeps no timings, which is slower */
	bool skips_explanations; /* for callers that show only figures: no replay verdicts, no stage of a worst frame */
	bool skips_descriptions; /* for callers that only observe() entries: no subtotals, rates, phones or cautions */
};

struct report {
	struct report_request request;
	struct catalog *catalog;
	GPtrArray *apps; /* of struct app, by key */
	GTree *apps_by_key;
	struct cpu_report *cpu; /* never NULL; with `skips_cpu` it has no recordings */
	GPtrArray *devices; /* of struct device_events; empty with `skips_cpu`, and where only frames are selected */
	struct recent_days recent;
	struct event_figures *event_figures; /* NULL with `skips_event_figures` */
	GArray *allocations;         /* NULL unless it was stored; it then owns the entries, the CPU and the devices */
	struct catalog *own_catalog; /* `catalog`, or NULL if that is borrowed */
};

/* Borrows the store and the selection. A report may be empty; see fail_no_match(). */
struct report *report_build(struct store *store, const struct report_request *request, GError **error);

/* The same from a catalog that is already loaded with the request's selection. It is borrowed. */
struct report *report_of_catalog(struct catalog *catalog, const struct report_request *request, GError **error);

void report_free(struct report *report);
DEFINE_AUTO_FREE(report, report_free)

/*
 * A report of just the graphicsstats in some captures (see struct summary_scope), at a cost that does not depend on
 * the others. All but its entries is borrowed from `lender`. A failure to read shows in catalog_check().
 */
struct report *graphicsstats_report_new(const struct report *lender, unsigned grouping, const GArray *capture_ranges,
					int64_t version_code);
void graphicsstats_report_free(struct report *report);

/* Reads the rows if the request has detail, and for present intervals, whose main figures they hold. */
void report_metrics(const struct report *report, const struct app *app, struct metrics *metrics);

static inline bool report_is_of_windows(const struct report *report)
{
	return are_entries_of_windows(report->request.grouping, report->request.selection);
}

/* Whether the report selects by something that only frames have. */
static inline bool report_is_of_frames(const struct report *report)
{
	return report_is_of_windows(report) || report->request.selection->versions || report->request.selection->days;
}
