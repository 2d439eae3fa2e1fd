#include "analyzer/base/array.h"

#include "analyzer/base/number.h"

GArray *array_new_with_clear(guint element_size, GDestroyNotify clear)
{
	GArray *array = g_array_new(false, false, element_size);
	g_array_set_clear_func(array, clear);
	return array;
}

void array_release(void *array)
{
	g_array_unref(array);
}

static int by_offsets(const void *a, const void *b, void *context)
{
	const size_t *offsets = context;
	return compare_i64(G_STRUCT_MEMBER(int64_t, a, offsets[0]), G_STRUCT_MEMBER(int64_t, b, offsets[0]))
		       ?: compare_i64(G_STRUCT_MEMBER(int64_t, a, offsets[1]), G_STRUCT_MEMBER(int64_t, b, offsets[1]));
}

void sort_by_offsets(GArray *array, size_t first, size_t second)
{
	g_array_sort_with_data(array, by_offsets, (size_t[]){ first, second });
}
