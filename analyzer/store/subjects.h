/* The subject (process and window) of each stored track and summary, and the --package that its file was given. */
#pragma once

#include "analyzer/model/records.h"
#include "analyzer/store/caches.h"

enum subject_holder {
	HOLDER_TRACK,
	HOLDER_SUMMARY,
	HOLDER_COUNT
};

extern const struct cache_tables subject_cache_tables[HOLDER_COUNT];

struct stored_subject {
	int64_t id;
	int64_t file_id; /* for a track, that of its first file */
	enum source source;
	const struct frame_kind *kind; /* NULL for a summary */
	const char *device;
	struct subject subject;
	const char *given_package;
};

/* Returns an array of struct stored_subject. Equal names have the same address. */
GArray *store_load_subjects(struct store *store, enum subject_holder holder, GStringChunk *strings);

void store_rename_subject(struct store *store, enum subject_holder holder, int64_t id, const char *package,
			  const char *process);

/* If another track has that identity, this one becomes another track of the same window, as for another boot. */
void store_change_track_identity(struct store *store, int64_t track_id, uint64_t identity);
