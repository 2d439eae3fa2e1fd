#include "analyzer/results/gate/margin_file.h"

#include "analyzer/base/array.h"
#include "analyzer/base/error.h"

static bool add_rule(GArray *rules, const struct budget_section *section, const struct budget_line *line,
		     const char *origin, GError **error)
{
	bool is_relative = strcmp(line->unit, "%") == 0;
	if (!(line->value > 0 && line->value < MAX_MARGIN) || (*line->unit && !is_relative))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"%s: %s is '%g%s'; expected a size above zero, as 15%%, or as 0.5 in the metric's unit",
				origin, line->key, line->value, line->unit);
	for (const struct budget_line *other = (void *)section->lines->data; other < line; other++)
		if (strcmp(other->key, line->key) == 0)
			return gfx_fail(error, GFX_ERROR_USAGE, "%s: line %d has set %s already", origin, other->number,
					line->key);
	struct margin_rule rule = { line->key, margin_of_size(line->value, is_relative), &section->selector, origin };
	g_array_append_val(rules, rule);
	return true;
}

static int by_specificity(const void *a, const void *b)
{
	return (*(struct budget_section *const *)a)->specificity - (*(struct budget_section *const *)b)->specificity;
}

bool add_margins_of_file(GArray *rules, const struct budget *file, GStringChunk *strings, GError **error)
{
	g_autoptr(GPtrArray) sections = g_ptr_array_new();
	g_ptr_array_extend(sections, file->sections, NULL, NULL);
	g_ptr_array_sort(sections, by_specificity);
	FOR_EACH_POINTER(const struct budget_section, section, sections) {
		char *const *values = section->selector.values;
		if (values[LABEL_RUN] || values[SELECT_SOURCE] || values[SELECT_VERSION])
			return gfx_fail(error, GFX_ERROR_USAGE,
					"%s:%d: a section of margins selects by package, scenario or device",
					file->path, section->number);
		FOR_EACH(const struct budget_line, line, section->lines) {
			g_autofree char *origin = g_strdup_printf("%s:%d", file->path, line->number);
			if (!add_rule(rules, section, line, g_string_chunk_insert(strings, origin), error))
				return false;
		}
	}
	return true;
}
