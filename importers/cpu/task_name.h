/* The name of a process or thread, kept in a snapshot as valid text. */
#pragma once

#include "analyzer/base/names.h"
#include "analyzer/model/cpu_snapshot.h"

/* Returns a copy that lasts until the draft is reset. */
static inline const char *keep_task_name(struct snapshot_draft *draft, struct span bytes)
{
	if (g_utf8_validate_len(bytes.data, bytes.size, NULL))
		return g_string_chunk_insert_len(draft->strings, bytes.data, (gssize)bytes.size);
	g_autofree char *name = name_from_bytes(bytes);
	return g_string_chunk_insert(draft->strings, name);
}
