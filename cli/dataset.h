/* What a reading command works on: the database, or its PATHs read into a temporary one, and what it selects there. */
#pragma once

#include "analyzer/results/report/report.h"
#include "cli/grouping.h"

struct dataset {
	struct store *store;
	struct selection selection;
};

/* Opens the PATHs, or the database if there are none. After any of these three, clear the dataset even on failure. */
bool dataset_open(struct dataset *dataset, const struct invocation *invocation, char *const *paths, GError **error);

/* If `takes_labels`, --run and the like label the captures as on import, and only --package also selects. */
bool dataset_read_paths(struct dataset *dataset, const struct invocation *invocation, char *const *paths,
			bool takes_labels, GError **error);

bool dataset_open_database(struct dataset *dataset, const struct invocation *invocation, const char *path,
			   GError **error);
void dataset_clear(struct dataset *dataset);

/* For a command that has read no captures: fails if it was given --layout or the like. */
bool refuse_reading_options(const struct invocation *invocation, GError **error);

/*
 * Says on stderr which run was taken if none was named and there are several, which name matches nothing, and whether
 * importing the captures again could add to them.
 */
void announce_selection(const struct catalog *catalog);

/* The report that the selecting and grouping options ask for. An empty one is an error. */
struct report *dataset_report(const struct dataset *dataset, const struct invocation *invocation, GError **error);

/* The same for a report that no gate will judge. It shows events as events, and not as the figures of entries. */
struct report *dataset_report_to_draw(const struct dataset *dataset, const struct invocation *invocation,
				      GError **error);

/* The same where no chart is drawn either, so that a stored report can serve. */
struct report *dataset_report_to_show(const struct dataset *dataset, const struct invocation *invocation,
				      GError **error);
