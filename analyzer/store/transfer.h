/* Evidence on its way from one database to another. */
#pragma once

#include "analyzer/store/files.h"
#include "analyzer/track.h"

struct stored_file {
	int64_t id;
	const char *location;
	const char *format;
	struct file_content content;
	int64_t record_count;
	struct file_options options; /* without the run */
};

/* Of struct stored_file, in the order of their import. */
GArray *store_load_files(struct store *store, int64_t run_id, GStringChunk *strings);

/* Of struct origin, with only their ids and their own two labels. */
GArray *store_load_origins_of_file(struct store *store, int64_t file_id, GStringChunk *strings);

struct transfer {
	struct store *from;
	struct store *to;
	GHashTable *summary_ids; /* of the current file's summaries: in `from`, and then in `to` */
};

struct transfer transfer_between(struct store *from, struct store *to);
void transfer_clear(struct transfer *transfer);

/* Copies the facts and the diagnostics, and begins a new file. */
void transfer_file_notes(struct transfer *transfer, int64_t from_file_id, int64_t to_file_id);

struct transferred {
	int64_t summaries;
	int64_t measurements;
};

/* Copies the records that need no reconciling on the way in: summaries, measurements and clock anchors. */
struct transferred transfer_plain_records(struct transfer *transfer, int64_t from_origin_id, int64_t to_origin_id);

/* UNKNOWN for UNKNOWN. */
int64_t transferred_summary_id(const struct transfer *transfer, int64_t from_id);

void transfer_run_notes(struct transfer *transfer, const char *notes, const char *to_run_name);
