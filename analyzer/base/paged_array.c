#include "analyzer/base/paged_array.h"

#include "analyzer/base/array.h"

enum {
	LOADED_PAGES = 2 /* so that a reader can go to and fro across the edge of a page */
};

struct loaded_page {
	size_t number;
	char *items; /* NULL until a page is loaded */
};

struct paged_array {
	struct byte_store *store;
	size_t item_bytes;
	GArray *offsets;     /* of the full pages, in the store */
	GArray *first_items; /* of the same, so that a search loads only one */
	GArray *tail;        /* the items after those */
	struct loaded_page loaded[LOADED_PAGES];
};

struct paged_array *paged_array_new(struct byte_store *store, size_t item_bytes)
{
	struct paged_array *array = g_new(struct paged_array, 1);
	*array = (struct paged_array){ store, item_bytes, g_array_new(false, false, sizeof(int64_t)),
				       g_array_new(false, false, (guint)item_bytes),
				       g_array_new(false, false, (guint)item_bytes) };
	return array;
}

void paged_array_free(struct paged_array *array)
{
	for (int i = 0; i < LOADED_PAGES; i++)
		g_free(array->loaded[i].items);
	g_array_unref(array->offsets);
	g_array_unref(array->first_items);
	g_array_unref(array->tail);
	g_free(array);
}

void paged_array_add(struct paged_array *array, const void *item)
{
	GArray *tail = g_array_append_vals(array->tail, item, 1);
	if (tail->len < PAGE_ITEMS)
		return;
	int64_t offset =
		array->store->append(array->store, (struct span){ tail->data, PAGE_ITEMS * array->item_bytes });
	g_array_append_val(array->offsets, offset);
	g_array_append_vals(array->first_items, tail->data, 1);
	g_array_set_size(tail, 0);
}

size_t paged_array_count(const struct paged_array *array)
{
	return (size_t)array->offsets->len * PAGE_ITEMS + array->tail->len;
}

static const char *page_items(struct paged_array *array, size_t number)
{
	if (number == array->offsets->len)
		return array->tail->data;
	struct loaded_page *page = &array->loaded[number % LOADED_PAGES];
	if (page->items && page->number == number)
		return page->items;
	size_t size = PAGE_ITEMS * array->item_bytes;
	*page = (struct loaded_page){ number, page->items ?: g_malloc(size) };
	if (!array->store->read(array->store, g_array_index(array->offsets, int64_t, number), page->items, size))
		memset(page->items, 0, size);
	return page->items;
}

const void *paged_array_at(struct paged_array *array, size_t index)
{
	g_assert(index < paged_array_count(array));
	return page_items(array, index / PAGE_ITEMS) + index % PAGE_ITEMS * array->item_bytes;
}

static size_t count_less(const char *items, size_t count, size_t item_bytes, const void *wanted, GCompareFunc compare)
{
	size_t low = 0;
	for (size_t high = count; low < high;) {
		size_t middle = (low + high) / 2;
		if (compare(items + middle * item_bytes, wanted) < 0)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

size_t paged_array_search(struct paged_array *array, const void *wanted, GCompareFunc compare)
{
	size_t item_bytes = array->item_bytes;
	size_t full_pages = array->offsets->len;
	const GArray *tail = array->tail;
	if (tail->len && compare(tail->data, wanted) < 0)
		return full_pages * PAGE_ITEMS + count_less(tail->data, tail->len, item_bytes, wanted, compare);
	size_t pages = count_less(array->first_items->data, full_pages, item_bytes, wanted, compare);
	if (!pages)
		return 0;
	return (pages - 1) * PAGE_ITEMS +
	       count_less(page_items(array, pages - 1), PAGE_ITEMS, item_bytes, wanted, compare);
}

static bool is_sorted(struct paged_array *array, GCompareFunc compare)
{
	/* Neighbours are on one page, or on two that can both be loaded. */
	for (size_t i = 1, count = paged_array_count(array); i < count; i++)
		if (compare(paged_array_at(array, i - 1), paged_array_at(array, i)) > 0)
			return false;
	return true;
}

/* A part of an array that was sorted in memory, and how far the merge has taken it. */
struct sorted_run {
	struct paged_array *items;
	size_t next;
	const void *next_item; /* NULL at its end */
};

static void advance_run(struct sorted_run *run)
{
	run->next_item = run->next < paged_array_count(run->items) ? paged_array_at(run->items, run->next++) : NULL;
}

static void clear_run(void *run)
{
	paged_array_free(((struct sorted_run *)run)->items);
}

static struct sorted_run sort_run(struct paged_array *array, size_t first, GCompareFunc compare)
{
	guint count = (guint)MIN(paged_array_count(array) - first, SORT_RUN_ITEMS);
	g_autoptr(GArray) items = g_array_sized_new(false, false, (guint)array->item_bytes, count);
	for (guint i = 0; i < count; i++)
		g_array_append_vals(items, paged_array_at(array, first + i), 1);
	g_array_sort(items, compare);
	struct sorted_run run = { paged_array_new(array->store, array->item_bytes) };
	for (guint i = 0; i < count; i++)
		paged_array_add(run.items, items->data + i * array->item_bytes);
	advance_run(&run);
	return run;
}

/* A few million items make a few dozen runs, for which a scan does as well as a heap. NULL once all have ended. */
static struct sorted_run *least_run(const GArray *runs, GCompareFunc compare)
{
	struct sorted_run *least = NULL;
	FOR_EACH(struct sorted_run, run, runs)
		if (run->next_item && (!least || compare(run->next_item, least->next_item) < 0))
			least = run;
	return least;
}

void paged_array_sort(struct paged_array *array, GCompareFunc compare)
{
	if (is_sorted(array, compare))
		return;
	g_autoptr(GArray) runs = array_new_with_clear(sizeof(struct sorted_run), clear_run);
	for (size_t first = 0; first < paged_array_count(array); first += SORT_RUN_ITEMS) {
		struct sorted_run run = sort_run(array, first, compare);
		g_array_append_val(runs, run);
	}
	g_array_set_size(array->offsets, 0);
	g_array_set_size(array->first_items, 0);
	g_array_set_size(array->tail, 0);
	for (int i = 0; i < LOADED_PAGES; i++)
		g_clear_pointer(&array->loaded[i].items, g_free);
	for (struct sorted_run *run; (run = least_run(runs, compare)); advance_run(run))
		paged_array_add(array, run->next_item);
}
