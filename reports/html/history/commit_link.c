#include "reports/html/history/commit_link.h"

#include "analyzer/base/error.h"

/* The host ends before the note begins. Browsers read a backslash as a slash, and drop some blanks. */
#define PATTERN "^(https?://[^/?#{}\\\\\\s]+[/?#][^{}\\\\\\s]*)\\{([^{}=]+)\\}([^{}\\\\\\s]*)$"

bool commit_link_parse(struct commit_link *link, const char *pattern, GError **error)
{
	*link = (struct commit_link){ 0 };
	if (!pattern)
		return true;
	g_autoptr(GRegex) regex = g_regex_new(PATTERN, G_REGEX_CASELESS | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
	g_autoptr(GMatchInfo) match = NULL;
	if (!g_utf8_validate(pattern, -1, NULL) || !g_regex_match(regex, pattern, 0, &match))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--commit-url is '%s'; expected an http or https address with one note's key in braces "
				"after the host, as in https://git.example.com/app/commit/{commit}",
				pattern);
	*link = (struct commit_link){ g_match_info_fetch(match, 1), g_match_info_fetch(match, 2),
				      g_match_info_fetch(match, 3) };
	return true;
}

void commit_link_clear(struct commit_link *link)
{
	g_free(link->before);
	g_free(link->key);
	g_free(link->after);
}

char *commit_link_url(const struct commit_link *link, const char *key, const char *value)
{
	/* A browser takes "." and ".." for steps in the path, escaped or not. */
	if (g_strcmp0(key, link->key) != 0 || !value[strspn(value, ".")])
		return NULL;
	g_autofree char *escaped = g_uri_escape_string(value, NULL, false);
	return g_strconcat(link->before, escaped, link->after, NULL);
}
