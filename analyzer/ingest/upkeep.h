/* Changes to stored evidence other than adding to it: forgetting some, and judging it all again. */
#pragma once

#include "analyzer/jank/model.h"
#include "analyzer/labels.h"
#include "analyzer/store/store.h"

/* Raise it with any change to how frames, summaries or CPU samples are judged, or to the form of a cache. */
enum {
	RULES_VERSION = 1
};

/* Rebuilds everything that is derived. `once` overrides the options that the files were imported with. */
void rejudge_all(struct store *store, struct replay_overrides once);

/* Does that if other rules made it. Anything that writes starts with this, as older caches cannot be read. */
void apply_current_rules(struct store *store);

/* Deletes what was marked in the store. Frames that another dump also prints pass to that dump. */
void remove_marked(struct store *store);

/* Removes the selected files, and the runs that this leaves empty. Returns the number of files that it touched. */
int64_t forget_selection(struct store *store, const struct selection *selection);
