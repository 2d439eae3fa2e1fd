/* A paged array against a plain one, at sizes on both sides of a page and of a sort's run. */
#include "analyzer/base/paged_array.h"
#include "analyzer/base/search.h"
#include "importers/input/temp_store.h"
#include "tests/support/harness.h"

#include "analyzer/base/number.h"

struct item {
	int64_t key;
	int64_t number;
};

static int by_key(const void *a, const void *b)
{
	return compare_i64(((const struct item *)a)->key, ((const struct item *)b)->key);
}

static void check_equal(struct paged_array *paged, const GArray *plain)
{
	assert_int_equal(paged_array_count(paged), plain->len);
	for (guint i = 0; i < plain->len; i++)
		assert_memory_equal(paged_array_at(paged, i), &g_array_index(plain, struct item, i),
				    sizeof(struct item));
}

static void check_size(struct byte_store *store, guint count)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(count);
	AUTO_FREE(paged_array) paged = paged_array_new(store, sizeof(struct item));
	g_autoptr(GArray) plain = g_array_new(false, false, sizeof(struct item));
	int key_count = (int)MIN(count / 3 + 1, 1000); /* so that equal keys span pages and runs */
	for (guint i = 0; i < count; i++) {
		struct item item = { g_rand_int_range(random, 0, key_count), i };
		paged_array_add(paged, &item);
		g_array_append_val(plain, item);
	}
	check_equal(paged, plain);
	paged_array_sort(paged, by_key);
	g_array_sort(plain, by_key);
	check_equal(paged, plain);
	for (int64_t key = -1; key <= key_count; key++)
		assert_int_equal(paged_array_search(paged, &(struct item){ key }, by_key),
				 first_at_least(plain, 0, key));
}

TEST(it_reads_sorts_and_searches_as_a_plain_array_does)
{
	static const guint counts[] = {
		0, 1, PAGE_ITEMS - 1, PAGE_ITEMS, PAGE_ITEMS + 1, 5 * PAGE_ITEMS, SORT_RUN_ITEMS, 2 * SORT_RUN_ITEMS + 7
	};
	struct temp_store *temp = temp_store_new(TEMP_DROPS_BYTES);
	for (size_t i = 0; i < G_N_ELEMENTS(counts); i++)
		check_size(&temp->store, counts[i]);
	assert_true(temp->file_bytes > 0);
	temp_store_free(temp);
}

RUN_TESTS(cmocka_unit_test(it_reads_sorts_and_searches_as_a_plain_array_does))
