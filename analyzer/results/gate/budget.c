#include "analyzer/results/gate/budget.h"

#include "analyzer/base/array.h"
#include "analyzer/base/error.h"
#include "analyzer/base/ini.h"

#include <math.h>

static void line_clear(void *pointer)
{
	struct budget_line *line = pointer;
	g_free(line->key);
	g_free(line->unit);
}

static void section_free(void *pointer)
{
	struct budget_section *section = pointer;
	g_free(section->title);
	selector_clear(&section->selector);
	g_array_unref(section->lines);
	g_free(section);
}

static bool add_section(struct budget *budget, int number, const char *title, GError **error)
{
	struct budget_section *section = g_new0(struct budget_section, 1);
	section->number = number;
	section->title = g_strdup(title);
	section->lines = array_new_with_clear(sizeof(struct budget_line), line_clear);
	g_ptr_array_add(budget->sections, section);
	if (strcmp(section->title, "*") == 0)
		return true;
	if (!looks_like_selector(title))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"[%s] is not a section; write [*] for everything, or select as in "
				"[package=com.example.app, scenario=feed, device=pixel-8]",
				title);
	if (!selector_parse(&section->selector, title, error))
		return false;
	if (section->selector.values[LABEL_ITERATION] || section->selector.values[SELECT_PATH])
		return gfx_fail(error, GFX_ERROR_USAGE,
				"a section selects by package, scenario, device, run, source or version");
	for (int key = 0; key < SELECTOR_KEY_COUNT; key++) {
		g_autofree char *written = g_steal_pointer(&section->selector.values[key]);
		section->selector.values[key] = written ? ini_value(written, error) : NULL;
		if (written && !section->selector.values[key])
			return false;
		section->specificity += written != NULL;
	}
	return true;
}

static bool add_line(struct budget *budget, const struct ini_line *given, GError **error)
{
	if (!given->value || !*given->key)
		return gfx_fail(error, GFX_ERROR_USAGE, "expected a limit such as p90_ms = 14, found '%s'",
				*given->key ? given->key : "=");
	g_autofree char *key = ini_value(given->key, error);
	g_autofree char *written = key ? ini_value(given->value, error) : NULL;
	if (!written)
		return false;
	written[strcspn(written, "#;")] = '\0'; /* no limit contains # or ;, so a comment needs no blank before it */
	char *unit = NULL;
	double value = g_ascii_strtod(written, &unit);
	if (unit == written || !isfinite(value))
		return gfx_fail(error, GFX_ERROR_USAGE, "%s is '%s'; expected a number", key, written);
	if (!budget->sections->len)
		add_section(budget, 0, "*", NULL);
	GArray *lines = ((struct budget_section *)budget->sections->pdata[budget->sections->len - 1])->lines;
	struct budget_line line = { given->number, g_strdup(key), value, g_strstrip(g_strdup(unit)) };
	g_array_append_val(lines, line);
	return true;
}

static bool read_line(const struct ini_line *line, void *budget, GError **error)
{
	if (!g_utf8_validate(line->section ?: line->key, -1, NULL))
		return gfx_fail(error, GFX_ERROR_USAGE, "this line is not UTF-8; save the file as UTF-8");
	return line->section ? add_section(budget, line->number, line->section, error) : add_line(budget, line, error);
}

bool budget_has_limits(const struct budget *budget, GError **error)
{
	FOR_EACH_POINTER(const struct budget_section, section, budget->sections)
		if (!section->lines->len)
			return gfx_fail(error, GFX_ERROR_USAGE, "%s:%d: [%s] holds no limit", budget->path,
					section->number, section->title);
	return budget->sections->len ||
	       gfx_fail(error, GFX_ERROR_USAGE, "%s holds no limit; add one such as janky_pct = 5", budget->path);
}

struct budget *budget_parse(const char *path, struct span content, GError **error)
{
	AUTO_FREE(budget) budget = g_new(struct budget, 1);
	*budget = (struct budget){ g_strdup(path), g_ptr_array_new_with_free_func(section_free) };
	return ini_read(path, content, read_line, budget, error) ? g_steal_pointer(&budget) : NULL;
}

void budget_free(struct budget *budget)
{
	g_free(budget->path);
	g_ptr_array_unref(budget->sections);
	g_free(budget);
}
