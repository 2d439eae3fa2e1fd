#include "analyzer/compare/budget.h"

#include "analyzer/base/error.h"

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
	section->title = g_strstrip(g_strdup(title));
	section->lines = g_array_new(false, false, sizeof(struct budget_line));
	g_array_set_clear_func(section->lines, line_clear);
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
	for (int key = 0; key < SELECTOR_KEY_COUNT; key++)
		section->specificity += section->selector.values[key] != NULL;
	return true;
}

static bool add_line(struct budget *budget, int number, char *text, GError **error)
{
	text[strcspn(text, "#;")] = '\0';
	char *equals = strchr(text, '=');
	if (!equals || equals == text)
		return gfx_fail(error, GFX_ERROR_USAGE, "expected a limit such as p90_ms = 14, found '%s'", text);
	*equals = '\0';
	const char *key = g_strstrip(text);
	const char *written = g_strstrip(equals + 1);
	char *unit = NULL;
	double value = g_ascii_strtod(written, &unit);
	if (unit == written || !isfinite(value))
		return gfx_fail(error, GFX_ERROR_USAGE, "%s is '%s'; expected a number", key, written);
	if (!budget->sections->len)
		add_section(budget, 0, "*", NULL);
	GArray *lines = ((struct budget_section *)budget->sections->pdata[budget->sections->len - 1])->lines;
	struct budget_line line = { number, g_strdup(key), value, g_strstrip(g_strdup(unit)) };
	g_array_append_val(lines, line);
	return true;
}

/* Both a name and the comment after the section may hold brackets. NULL if none ends the section. */
static char *closing_bracket(char *text)
{
	for (char *close = strchr(text, ']'); close; close = strchr(close + 1, ']')) {
		char next = close[1 + strspn(close + 1, " \t")];
		if (!next || next == '#' || next == ';')
			return close;
	}
	return NULL;
}

static bool read_line(struct budget *budget, int number, char *text, GError **error)
{
	if (!*text || *text == '#' || *text == ';')
		return true;
	if (*text != '[')
		return add_line(budget, number, text, error);
	char *close = closing_bracket(text);
	if (!close)
		return gfx_fail(error, GFX_ERROR_USAGE, "expected ] at the end of '%s'", text);
	*close = '\0';
	return add_section(budget, number, text + 1, error);
}

static bool check_sections(const struct budget *budget, GError **error)
{
	for (guint i = 0; i < budget->sections->len; i++) {
		const struct budget_section *section = budget->sections->pdata[i];
		if (!section->lines->len)
			return gfx_fail(error, GFX_ERROR_USAGE, "%s:%d: [%s] holds no limit", budget->path,
					section->number, section->title);
	}
	return budget->sections->len ||
	       gfx_fail(error, GFX_ERROR_USAGE, "%s holds no limit; add one such as janky_pct = 5", budget->path);
}

struct budget *budget_parse(const char *path, struct span content, GError **error)
{
	AUTO_FREE(budget) budget = g_new(struct budget, 1);
	*budget = (struct budget){ g_strdup(path), g_ptr_array_new_with_free_func(section_free) };
	span_take_prefix(&content, "\xef\xbb\xbf");
	if (!g_utf8_validate_len(content.data, content.size, NULL)) {
		gfx_fail(error, GFX_ERROR_USAGE, "%s is not UTF-8 text", path);
		return NULL;
	}
	g_autofree char *text = g_strndup(content.data, content.size);
	char *rest = text;
	for (int number = 1; rest; number++) {
		char *line = strsep(&rest, "\n");
		if (!read_line(budget, number, g_strstrip(line), error)) {
			g_prefix_error(error, "%s:%d: ", path, number);
			return NULL;
		}
	}
	return check_sections(budget, error) ? g_steal_pointer(&budget) : NULL;
}

void budget_free(struct budget *budget)
{
	g_free(budget->path);
	g_ptr_array_unref(budget->sections);
	g_free(budget);
}
