#include "reports/html/name_list.h"

#include "analyzer/base/names.h"

struct name_list name_list_empty(void)
{
	return (struct name_list){ json_array(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL) };
}

void name_list_clear(struct name_list *list)
{
	json_decref(list->names);
	g_hash_table_unref(list->indexes);
}

guint name_index(struct name_list *list, const char *name)
{
	void *index;
	if (g_hash_table_lookup_extended(list->indexes, name ?: "", NULL, &index))
		return GPOINTER_TO_UINT(index);
	guint count = g_hash_table_size(list->indexes);
	g_hash_table_insert(list->indexes, g_strdup(name ?: ""), GUINT_TO_POINTER(count));
	json_array_append_new(list->names, json_of_name(name));
	return count;
}

json_t *json_of_name(const char *name)
{
	g_autofree char *printable = name_printable(name ?: "");
	return json_string(printable);
}
