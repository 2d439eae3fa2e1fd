#include "analyzer/results/gate/outcome.h"

const char *gate_outcome_key(enum gate_outcome outcome)
{
	static const char *const keys[] = { "passed", "incomplete", "failed" };
	return keys[outcome];
}

struct remarks remarks_new(void)
{
	return (struct remarks){ cautions_new(), cautions_new() };
}

void remarks_clear(struct remarks *remarks)
{
	g_array_unref(remarks->obstacles);
	g_array_unref(remarks->cautions);
}

void remark(GArray *list, const char *key, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	if (!has_sentence(list, text))
		g_array_append_vals(list, &(struct caution){ key, g_steal_pointer(&text) }, 1);
}

void remark_on_behalf(GArray *list, const struct caution *caution, const char *whose)
{
	remark(list, caution->key, "%s%s%s", whose ?: "", whose ? ": " : "", caution->text);
}

bool has_sentence(const GArray *list, const char *text)
{
	for (guint i = 0; i < list->len; i++)
		if (strcmp(g_array_index(list, struct caution, i).text, text) == 0)
			return true;
	return false;
}

void remark_on_each(GArray *list, const GArray *cautions, const char *whose)
{
	for (guint i = 0; i < cautions->len; i++)
		remark_on_behalf(list, &g_array_index(cautions, struct caution, i), whose);
}
