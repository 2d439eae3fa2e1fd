#include "analyzer/model/layout.h"

#include "analyzer/base/error.h"
#include "analyzer/base/span.h"

enum {
	LONGEST_EXTENSION = 16
};

struct layout {
	GRegex *regex;
	bool has[LABEL_COUNT];
	char *values[LABEL_COUNT];
};

static bool append_field(struct layout *layout, GString *regex, struct span name, GError **error)
{
	g_autofree char *text = g_strndup(name.data, name.size);
	enum label label = label_named(text);
	if (label == LABEL_COUNT)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"{%s} is not one of {run}, {device}, {scenario}, {iteration} and {package}", text);
	if (layout->has[label])
		return gfx_fail(error, GFX_ERROR_USAGE, "{%s} appears twice", text);
	layout->has[label] = true;
	g_string_append_printf(regex, "(?<%s>[^/]+)", text);
	return true;
}

static bool translate(struct layout *layout, struct span pattern, GString *regex, GError **error)
{
	while (pattern.size) {
		struct span name;
		if (span_take_prefix(&pattern, "*")) {
			g_string_append(regex, "[^/]*");
		} else if (!span_take_prefix(&pattern, "{")) {
			g_string_append_printf(regex, "\\x%02x", (unsigned char)pattern.data[0]);
			pattern = span_from(pattern, 1);
		} else if (!span_split(pattern, "}", &name, &pattern)) {
			return gfx_fail(error, GFX_ERROR_USAGE, "a { has no }");
		} else if (!append_field(layout, regex, name, error)) {
			return false;
		}
	}
	for (int label = 0; label < LABEL_COUNT; label++)
		if (layout->has[label])
			return true;
	return gfx_fail(error, GFX_ERROR_USAGE, "it names no label, such as {scenario}");
}

struct layout *layout_new(const char *pattern, GError **error)
{
	AUTO_FREE(layout) layout = g_new0(struct layout, 1);
	struct span trimmed = span_of(pattern);
	span_take_suffix(&trimmed, "/");
	g_autoptr(GString) regex = g_string_new("\\A");
	if (!translate(layout, trimmed, regex, error)) {
		g_prefix_error(error, "layout '%s': ", pattern);
		return NULL;
	}
	g_string_append(regex, "(?:/|\\z)");
	layout->regex = g_regex_new(regex->str, G_REGEX_RAW, 0, error);
	return layout->regex ? g_steal_pointer(&layout) : NULL;
}

void layout_free(struct layout *layout)
{
	g_clear_pointer(&layout->regex, g_regex_unref);
	for (int label = 0; label < LABEL_COUNT; label++)
		g_free(layout->values[label]);
	g_free(layout);
}

static bool apply_to(struct layout *layout, struct span path, struct labels *labels)
{
	g_autoptr(GMatchInfo) match = NULL;
	if (!g_regex_match_full(layout->regex, path.data, (gssize)path.size, 0, 0, &match, NULL))
		return false;
	for (enum label label = 0; label < LABEL_COUNT; label++) {
		if (!layout->has[label])
			continue;
		g_free(layout->values[label]);
		layout->values[label] = g_match_info_fetch_named(match, label_name(label));
		labels->values[label] = layout->values[label];
	}
	return true;
}

bool layout_apply(struct layout *layout, const char *relative_path, struct labels *labels)
{
	/* The second try is for a layout that spells the extension out. */
	struct span path = span_of(relative_path);
	return apply_to(layout, span_first(path, path_stem_length(relative_path)), labels) ||
	       apply_to(layout, path, labels);
}

/* Removes the last extension, or returns false if there is none, as in "1.2" and "build.412". */
static bool take_extension(struct span *path)
{
	struct span stem;
	struct span extension;
	if (!span_split_last(*path, ".", &stem, &extension) || !stem.size || span_ends_with(stem, "/") ||
	    !extension.size || extension.size > LONGEST_EXTENSION || span_starts_with_digit(extension))
		return false;
	for (size_t i = 0; i < extension.size; i++)
		if (!g_ascii_isalnum(extension.data[i]))
			return false;
	*path = stem;
	return true;
}

size_t path_stem_length(const char *path)
{
	static const char *const compressions[] = { ".gz", ".xz", ".zst", ".bz2" };
	struct span stem = span_of(path);
	for (size_t i = 0; i < G_N_ELEMENTS(compressions); i++)
		if (span_ends_with(stem, compressions[i]))
			take_extension(&stem);
	take_extension(&stem);
	return stem.size;
}
