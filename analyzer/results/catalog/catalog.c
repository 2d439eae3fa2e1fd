#include "analyzer/results/catalog/catalog.h"

#include "analyzer/base/phrase.h"
#include "analyzer/store/frames.h"

#include <stdlib.h>

bool catalog_check(const struct catalog *catalog, GError **error)
{
	return store_check(catalog->store, error);
}

int capture_id_compare(const void *a, const void *b)
{
	return compare_i64(((const struct capture *)a)->id, ((const struct capture *)b)->id);
}

const struct capture *catalog_capture(const struct catalog *catalog, int64_t id)
{
	const struct capture *captures = (void *)catalog->captures->data;
	if (!catalog->captures->len)
		return NULL;
	/* Ids mostly have no gaps, and searching for each took 2% of a report. */
	uint64_t index_if_consecutive = (uint64_t)wrapping_sub(id, captures->id);
	if (index_if_consecutive < catalog->captures->len && captures[index_if_consecutive].id == id)
		return &captures[index_if_consecutive];
	return bsearch(&(struct capture){ .id = id }, captures, catalog->captures->len, sizeof *captures,
		       capture_id_compare);
}

const struct dump_info *catalog_dump(const struct catalog *catalog, int64_t id)
{
	return g_hash_table_lookup(catalog->dumps_by_id, &id);
}

struct span catalog_keep_bytes(struct catalog *catalog, struct span bytes)
{
	return (struct span){ g_string_chunk_insert_len(catalog->blobs, bytes.data, (gssize)bytes.size), bytes.size };
}

struct span catalog_timings(const struct catalog *catalog, const struct track *track, struct frame_key first,
			    struct span kept)
{
	if (kept.data)
		return kept;
	store_fetch_timings(catalog->store, track->id, first, catalog->fetched_timings);
	return span_of_string(catalog->fetched_timings);
}

static bool selects_subject(const struct selection *selection, const struct capture *capture, const char *package,
			    const char *window_name)
{
	return capture && selection_allows_place(selection, &capture->labels) &&
	       patterns_allow(selection->patterns[LABEL_PACKAGE], package) &&
	       patterns_allow(selection->windows, window_name);
}

bool catalog_selects(const struct catalog *catalog, const struct capture *capture, const char *package,
		     const char *window_name)
{
	const struct selection *selection = catalog->selection;
	return !selection->versions && !selection->days && selects_subject(selection, capture, package, window_name);
}

bool catalog_selects_summary(const struct catalog *catalog, const struct summary_head *head)
{
	const struct selection *selection = catalog->selection;
	return selects_subject(selection, head->capture, head->package, head->window_name) &&
	       (!selection->versions ||
		(is_known(head->version_code) &&
		 patterns_allow(selection->versions, phrase_printf("%" PRId64, head->version_code).text))) &&
	       (!selection->days || (is_known(head->start_unix_ms) &&
				     patterns_allow(selection->days, phrase_day(head->start_unix_ms).text)));
}
