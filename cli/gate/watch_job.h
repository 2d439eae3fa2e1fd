/* The steps from a selection of runs to its findings and history.html, for `trend` and `batch --history`. */
#pragma once

#include "analyzer/results/history/watch.h"
#include "cli/dataset.h"
#include "cli/gate/options.h"
#include "reports/html/history/commit_link.h"

extern const struct option_info history_page_options[]; /* --commit-url */

/* Each part borrows from those before it. */
struct watch_job {
	struct gate_options options;
	bool wants_page;
	struct commit_link link;
	struct dataset dataset; /* the caller opens it, between the first two steps */
	struct history *history;
	struct watch *watch;
};

/* Reads the options. `page_option` names the one that asks for history.html. Clear the job even on failure. */
bool watch_job_begin(struct watch_job *job, const struct invocation *invocation, const char *page_option,
		     GError **error);

bool watch_job_find(struct watch_job *job, GError **error);

/* Writes FOLDER/history.html and adds that path, which `paths` then owns. */
bool watch_job_write_page(const struct watch_job *job, const char *folder, GPtrArray *paths, GError **error);

void watch_job_clear(struct watch_job *job);
