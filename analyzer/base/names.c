#include "analyzer/base/names.h"

#include <xxhash.h>

enum {
	FILE_NAME_MAX_BYTES = 120
};

char *name_from_bytes(struct span bytes)
{
	GString *name = g_string_sized_new(bytes.size);
	while (bytes.size) {
		const char *end;
		g_utf8_validate_len(bytes.data, bytes.size, &end);
		size_t valid = (size_t)(end - bytes.data);
		g_string_append_len(name, bytes.data, (gssize)valid);
		if (valid < bytes.size)
			g_string_append_printf(name, "\\x%02x", (unsigned char)*end);
		bytes = span_from(bytes, valid + 1);
	}
	return g_string_free(name, false);
}

static bool changes_layout(gunichar c)
{
	bool line_or_direction = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
	return g_unichar_iscntrl(c) || line_or_direction || c == 0xfffe || c == 0xffff;
}

char *name_printable(const char *name)
{
	g_autofree char *valid = name_from_bytes(span_of(name));
	GString *printable = g_string_new(NULL);
	for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
		gunichar c = g_utf8_get_char(at);
		if (changes_layout(c))
			g_string_append_printf(printable, c < 0x80 ? "\\x%02x" : "\\u%04x", c);
		else
			g_string_append_unichar(printable, c);
	}
	return g_string_free(printable, false);
}

char *name_for_file(const char *name)
{
	GString *safe = g_string_new(NULL);
	for (const char *at = name; *at && safe->len < FILE_NAME_MAX_BYTES; at++) {
		bool inner_mark = safe->len && (*at == '.' || *at == '-');
		if (g_ascii_isalnum(*at) || *at == '_' || inner_mark)
			g_string_append_c(safe, *at);
		else if (!safe->len || safe->str[safe->len - 1] != '_')
			g_string_append_c(safe, '_');
	}
	if (!safe->len || strcmp(safe->str, name) != 0)
		g_string_append_printf(safe, "_%08x", (unsigned)XXH3_64bits(name, strlen(name)));
	return g_string_free(safe, false);
}

static struct span take_significant_digits(const char **text)
{
	*text += strspn(*text, "0");
	struct span digits = { *text, strspn(*text, "0123456789") };
	*text += digits.size;
	return digits;
}

static int compare_numbers_as_numbers(const char *a, const char *b)
{
	while (*a && *b) {
		if (is_digit(*a) && is_digit(*b)) {
			struct span x = take_significant_digits(&a);
			struct span y = take_significant_digits(&b);
			int order = x.size == y.size ? memcmp(x.data, y.data, x.size) : x.size < y.size ? -1 : 1;
			if (order)
				return order;
		} else if (*a == *b) {
			a++;
			b++;
		} else {
			break;
		}
	}
	return (unsigned char)*a - (unsigned char)*b;
}

int name_compare(const char *a, const char *b)
{
	if (a == b || !a || !b)
		return (a != NULL) - (b != NULL);
	int order = compare_numbers_as_numbers(a, b);
	return order ? order : strcmp(a, b);
}

int name_pointer_compare(const void *a, const void *b)
{
	return name_compare(*(const char *const *)a, *(const char *const *)b);
}

char *package_of_process(const char *process)
{
	return process ? g_strndup(process, strcspn(process, ":")) : NULL;
}

static bool is_package_character(char c)
{
	return g_ascii_isalnum(c) || c == '_' || c == '.';
}

char *package_of_window(const char *window_name)
{
	for (const char *slash = window_name ? strchr(window_name, '/') : NULL; slash; slash = strchr(slash + 1, '/')) {
		const char *start = slash;
		while (start > window_name && is_package_character(start[-1]))
			start--;
		size_t size = (size_t)(slash - start);
		if (g_ascii_isalpha(*start) && memchr(start, '.', size) && slash[-1] != '.')
			return g_strndup(start, size);
	}
	return NULL;
}
