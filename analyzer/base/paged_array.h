/*
 * An array that keeps its items in a byte store, and only a few pages of them in memory. Reading is cheap for as long
 * as each index is near the one before. A page that the store cannot read comes back as zeros.
 */
#pragma once

#include "analyzer/base/byte_store.h"
#include "analyzer/base/cleanup.h"

enum {
	PAGE_ITEMS = 256,
	SORT_RUN_ITEMS = 256 * PAGE_ITEMS, /* a sort holds this many in memory */
};

struct paged_array;

struct paged_array *paged_array_new(struct byte_store *store, size_t item_bytes);
void paged_array_free(struct paged_array *array);
DEFINE_AUTO_FREE(paged_array, paged_array_free)

void paged_array_add(struct paged_array *array, const void *item);
size_t paged_array_count(const struct paged_array *array);

/* The item is valid until the next call on this array. */
const void *paged_array_at(struct paged_array *array, size_t index);
#define paged_array_copy(array, type, index) (*(const type *)paged_array_at(array, index))

/* Equal items keep their order. An array that is already sorted is only read. */
void paged_array_sort(struct paged_array *array, GCompareFunc compare);

/* The index of the first item that is not less than `wanted`, in an array that is sorted by `compare`. */
size_t paged_array_search(struct paged_array *array, const void *wanted, GCompareFunc compare);
