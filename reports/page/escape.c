#include "reports/page/escape.h"

#include "analyzer/base/names.h"

/* Hosts find links and mentions after they have removed backslashes, so those are broken by an invisible character. */
#define WORD_JOINER "&#8288;"

static bool ends_link_prefix(const char *text, const char *at)
{
	bool follows_www = at - text >= 3 && g_ascii_strncasecmp(at - 3, "www", 3) == 0;
	return *at == '@' || (*at == '#' && is_digit(at[1])) || (*at == ':' && at[1] == '/') ||
	       (*at == '.' && follows_www);
}

static bool starts_block(const char *text, const char *at)
{
	size_t digits = strspn(text, "0123456789");
	if (at[1] != ' ' && !(at == text && *at == '#' && text[strspn(text, "#")] == ' '))
		return false;
	return at == text ? strchr("-+#=", *at) != NULL : at == text + digits && (*at == '.' || *at == ')');
}

char *markdown_escape(const char *text)
{
	g_autofree char *printable = name_printable(text);
	GString *escaped = g_string_new(NULL);
	for (const char *at = g_strchug(printable); *at; at++) {
		bool is_inner_underscore =
			*at == '_' && at > printable && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
		if ((strchr("\\`*_[]<>|~&$", *at) && !is_inner_underscore) || starts_block(printable, at))
			g_string_append_c(escaped, '\\');
		g_string_append_c(escaped, *at);
		if (ends_link_prefix(printable, at))
			g_string_append(escaped, WORD_JOINER);
	}
	return g_string_free(escaped, false);
}

char *markup_escape(const char *text)
{
	g_autofree char *printable = name_printable(text);
	return g_markup_escape_text(printable, -1);
}
