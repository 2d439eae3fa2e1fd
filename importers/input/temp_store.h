/* Bytes that are kept for later: the first few MiB in memory, and the rest in a temporary file that has no name. */
#pragma once

#include "analyzer/base/byte_store.h"
#include "analyzer/base/cleanup.h"

/* What becomes of the bytes if the file cannot be written. */
enum temp_fallback {
	TEMP_DROPS_BYTES,
	TEMP_USES_MEMORY,
};

struct temp_store {
	struct byte_store store;
	enum temp_fallback fallback;
	GString *tail; /* what the file does not hold yet */
	int64_t file_bytes;
	int fd;
	GError *error;       /* the first failure */
	bool has_lost_bytes; /* after which all reads fail */
};

struct temp_store *temp_store_new(enum temp_fallback fallback);
void temp_store_free(struct temp_store *temp);
