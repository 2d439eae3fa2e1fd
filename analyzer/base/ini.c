#include "analyzer/base/ini.h"

#include "analyzer/base/error.h"

/* Word processors and chat programs turn straight quotes into curly ones. */
static const char *const quotes[][2] = { { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "‘", "’" } };

static const char *skip_blanks(const char *text)
{
	return text + strspn(text, " \t");
}

static bool is_end_or_comment(const char *text)
{
	return !*text || *text == '#' || *text == ';';
}

/* Whether a comment starts at this place in unquoted text. "C#", "build #412" and "a;b" hold none. */
static bool starts_comment(const char *at, const char *start)
{
	bool follows_blank = at == start || is_blank(at[-1]);
	if (*at == '#')
		return follows_blank && !is_digit(at[1]);
	return *at == ';' && (follows_blank || !at[1] || is_blank(at[1]));
}

/* Leaves `text` at the separator, the comment or the end. `separator` is NUL where there is no list. */
static char *take_item(const char **text, char separator, GError **error)
{
	const char *start = skip_blanks(*text);
	for (size_t i = 0; i < G_N_ELEMENTS(quotes); i++) {
		if (!g_str_has_prefix(start, quotes[i][0]))
			continue;
		const char *inside = start + strlen(quotes[i][0]);
		const char *close = strstr(inside, quotes[i][1]);
		*text = close ? skip_blanks(close + strlen(quotes[i][1])) : start;
		if (close && (is_end_or_comment(*text) || **text == separator))
			return g_strndup(inside, (size_t)(close - inside));
		gfx_fail(error, GFX_ERROR_USAGE, "expected a closing %s at the end of the value %s", quotes[i][1],
			 start);
		return NULL;
	}
	for (*text = start; **text && **text != separator && !starts_comment(*text, start);)
		++*text;
	return g_strchomp(g_strndup(start, (size_t)(*text - start)));
}

char *ini_value(const char *written, GError **error)
{
	return take_item(&written, '\0', error);
}

bool ini_list(const char *written, char separator, GPtrArray *items, GError **error)
{
	do {
		g_autofree char *item = take_item(&written, separator, error);
		if (!item)
			return false;
		if (*item)
			g_ptr_array_add(items, g_steal_pointer(&item));
	} while (*written++ == separator);
	return true;
}

/* Both a name and the comment after the section may hold brackets. */
static bool parse_section(char *text, struct ini_line *line, GError **error)
{
	char *close = strchr(text, ']');
	while (close && !is_end_or_comment(skip_blanks(close + 1)))
		close = strchr(close + 1, ']');
	if (!close)
		return gfx_fail(error, GFX_ERROR_USAGE, "expected ] at the end of '%s'", text);
	*close = '\0';
	line->section = g_strstrip(text + 1);
	return true;
}

static void parse_key(char *text, struct ini_line *line)
{
	size_t size = 0;
	while (text[size] && text[size] != '=' && !starts_comment(text + size, text))
		size++;
	/* A key may hold a colon, so a colon ends the key only on a line without an equals sign. */
	const char *colon = text[size] == '=' ? NULL : memchr(text, ':', size);
	if (colon)
		size = (size_t)(colon - text);
	line->value = colon || text[size] == '=' ? text + size + 1 : NULL;
	text[size] = '\0';
	line->key = g_strchomp(text);
}

static bool read_line(char *text, int number, ini_visitor *visit, void *context, GError **error)
{
	struct ini_line line = { number };
	if (is_end_or_comment(text))
		return true;
	if (*text != '[')
		parse_key(text, &line);
	else if (!parse_section(text, &line, error))
		return false;
	return visit(&line, context, error);
}

bool ini_read(const char *path, struct span text, ini_visitor *visit, void *context, GError **error)
{
	if (memchr(text.data, '\0', text.size))
		return gfx_fail(error, GFX_ERROR_USAGE, "%s is not text", path);
	g_autoptr(GString) plain = g_string_new_len(text.data, (gssize)text.size);
	g_string_replace(plain, "\u00a0", " ", 0);
	const char *line_end = strchr(plain->str, '\n') ? "\n" : "\r";
	char *rest = plain->str;
	for (int number = 1; rest; number++) {
		char *line = strsep(&rest, line_end);
		if (!read_line(g_strstrip(line), number, visit, context, error)) {
			g_prefix_error(error, "%s:%d: ", path, number);
			return false;
		}
	}
	return true;
}
