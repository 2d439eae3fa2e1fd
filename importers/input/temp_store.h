/* Bytes that are kept for later: the first few MiB in memory, and the rest in a temporary file that has no name. */
#pragma once

#include "analyzer/rules/threads/history.h"

struct temp_store {
	struct byte_store store;
	GString *tail; /* what the file does not hold yet */
	int64_t file_bytes;
	int fd;
	GError *error; /* the first failure, after which reads fail too */
};

struct temp_store *temp_store_new(void);
void temp_store_free(struct temp_store *temp);
