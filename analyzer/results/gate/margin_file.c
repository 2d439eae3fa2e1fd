#include "analyzer/results/gate/margin_file.h"

#include "analyzer/base/array.h"
#include "analyzer/base/error.h"
#include "analyzer/base/phrase.h"
#include "analyzer/results/gate/keys.h"
#include "analyzer/results/gate/outcome.h"

enum {
	MOST_NAMED_SECTIONS = 3
};

static bool add_rule(GArray *rules, const struct budget_section *section, const struct budget_line *line,
		     const char *origin, const char *heading, GError **error)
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
	struct margin_rule rule = { line->key, margin_of_size(line->value, is_relative), &section->selector, origin,
				    heading };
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
		g_autofree char *text = g_strdup_printf("%s:%d: [%s]", file->path, section->number, section->title);
		const char *heading = section->specificity ? g_string_chunk_insert(strings, text) : NULL;
		FOR_EACH(const struct budget_line, line, section->lines) {
			g_autofree char *origin = g_strdup_printf("%s:%d", file->path, line->number);
			if (!add_rule(rules, section, line, g_string_chunk_insert(strings, origin), heading, error))
				return false;
		}
	}
	return true;
}

void mark_used_sections(GHashTable *used, const GArray *rules, const GPtrArray *keys, const struct selection *selection)
{
	FOR_EACH(const struct margin_rule, rule, rules)
		if (rule->section && !g_hash_table_contains(used, rule->section) &&
		    (selector_is_outside(rule->where, selection) || margin_rule_is_for_any(rule, keys)))
			g_hash_table_add(used, (char *)rule->section);
}

void remark_on_unused_sections(GArray *cautions, const GArray *rules, GHashTable *used)
{
	guint count = 0;
	FOR_EACH(const struct margin_rule, rule, rules)
		if (rule->section && g_hash_table_add(used, (char *)rule->section) && ++count <= MOST_NAMED_SECTIONS)
			remark(cautions, "unmatched-section",
			       "%s matches nothing that is judged, so its margins are not used. Correct the name, or "
			       "remove the section.",
			       rule->section);
	if (count > MOST_NAMED_SECTIONS)
		remark(cautions, "unmatched-section", "The same goes for %s of margins.",
		       phrase_plural(count - MOST_NAMED_SECTIONS, "more section").text);
}
