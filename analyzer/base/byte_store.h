/* A place for bytes that are too many for memory. The rules do no I/O, so their caller provides it. */
#pragma once

#include "analyzer/base/span.h"

struct byte_store {
	int64_t (*append)(struct byte_store *store, struct span bytes); /* returns their offset */
	bool (*read)(struct byte_store *store, int64_t offset, char *buffer, size_t size);
};
