/* Copies a record of any type, with the texts and arrays that it only borrows, from one table of their shapes. */
#pragma once

#include "analyzer/model/records.h"

/* The functions that make the copies. Neither is called for a NULL text or an empty array, which stay NULL. */
struct copier {
	void *(*copy_bytes)(void *owner, const void *data, size_t size);
	const char *(*copy_text)(void *owner, const char *text);
	void *owner;
};

void *record_copy(enum record_type type, const void *record, const struct copier *copier);

/* Whether the record is something to report on. Facts, labels and diagnostics are not. */
bool record_is_data(enum record_type type, const void *record);
