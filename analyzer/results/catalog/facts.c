#include "analyzer/results/catalog/facts.h"

struct indexed_fact {
	int64_t run_id;
	const char *device;
	const char *key;
	struct device_fact fact;
};

struct fact_index {
	GHashTable *all; /* a set of struct indexed_fact */
	struct device_fact none;
};

static guint hash_place(const void *pointer)
{
	const struct indexed_fact *place = pointer;
	return (g_int64_hash(&place->run_id) * 31 + g_direct_hash(place->device)) * 31 + g_str_hash(place->key);
}

static gboolean is_same_place(const void *a_pointer, const void *b_pointer)
{
	const struct indexed_fact *a = a_pointer;
	const struct indexed_fact *b = b_pointer;
	return a->run_id == b->run_id && a->device == b->device && strcmp(a->key, b->key) == 0;
}

static void indexed_fact_free(void *indexed)
{
	g_ptr_array_unref(((struct indexed_fact *)indexed)->fact.by_files);
	g_free(indexed);
}

struct fact_index *fact_index_new(const GArray *facts)
{
	struct fact_index *index = g_new(struct fact_index, 1);
	*index = (struct fact_index){ g_hash_table_new_full(hash_place, is_same_place, indexed_fact_free, NULL),
				      { .by_files = g_ptr_array_new() } };
	FOR_EACH(struct fact, fact, facts) {
		struct indexed_fact place = { fact->run_id, fact->device, fact->key };
		struct indexed_fact *indexed = g_hash_table_lookup(index->all, &place);
		if (!indexed) {
			place.fact = (struct device_fact){ fact->value, NULL, g_ptr_array_new() };
			g_hash_table_add(index->all, indexed = g_memdup2(&place, sizeof place));
		}
		if (fact->value != indexed->fact.value)
			indexed->fact.other = fact->value;
		g_ptr_array_add(indexed->fact.by_files, fact);
	}
	return index;
}

void fact_index_free(struct fact_index *index)
{
	g_hash_table_unref(index->all);
	g_ptr_array_unref(index->none.by_files);
	g_free(index);
}

const struct device_fact *device_fact(const struct fact_index *index, const struct capture *capture, const char *key)
{
	const struct indexed_fact *indexed = g_hash_table_lookup(
		index->all, &(struct indexed_fact){ capture->run_id, capture->labels.values[LABEL_DEVICE], key });
	return indexed ? &indexed->fact : &index->none;
}
