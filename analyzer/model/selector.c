#include "analyzer/model/selector.h"

#include "analyzer/base/error.h"
#include "analyzer/base/phrase.h"

static const char *key_name(int key)
{
	static const char *const names[] = { "source", "version", "path" };
	return key < LABEL_COUNT ? label_name((enum label)key) : names[key - LABEL_COUNT];
}

/* Returns the key that the text starts with, or -1. */
static int leading_key(const char *text, const char **value)
{
	text += strspn(text, " \t");
	for (int key = 0; key < SELECTOR_KEY_COUNT; key++) {
		if (!g_str_has_prefix(text, key_name(key)))
			continue;
		const char *after = text + strlen(key_name(key));
		after += strspn(after, " \t");
		if (*after == '=') {
			*value = after + 1;
			return key;
		}
	}
	return -1;
}

bool looks_like_selector(const char *text)
{
	const char *value;
	return leading_key(text, &value) >= 0;
}

bool selector_parse(struct selector *selector, const char *text, GError **error)
{
	*selector = (struct selector){ 0 };
	for (const char *part = text; part;) {
		const char *value = NULL;
		int key = leading_key(part, &value);
		if (key < 0)
			return gfx_fail(error, GFX_ERROR_USAGE,
					"'%s' is not a selector such as scenario=feed,device=pixel-8; its keys are "
					"run, device, "
					"scenario, iteration, package, source, version and path",
					text);
		const char *comma = strchr(value, ',');
		while (comma && !looks_like_selector(comma + 1))
			comma = strchr(comma + 1, ',');
		if (selector->values[key])
			return gfx_fail(error, GFX_ERROR_USAGE, "'%s' gives %s twice", text, key_name(key));
		selector->values[key] = g_strstrip(comma ? g_strndup(value, (size_t)(comma - value)) : g_strdup(value));
		if (!*selector->values[key])
			return gfx_fail(error, GFX_ERROR_USAGE, "'%s' leaves %s empty", text, key_name(key));
		part = comma ? comma + 1 : NULL;
	}
	return true;
}

void selector_clear(struct selector *selector)
{
	for (int key = 0; key < SELECTOR_KEY_COUNT; key++)
		g_clear_pointer(&selector->values[key], g_free);
}

bool selector_allows(const struct selector *selector, int key, const char *value)
{
	return !selector->values[key] || patterns_allow((char *const[]){ selector->values[key], NULL }, value);
}

bool selector_allows_version(const struct selector *selector, int64_t version_code)
{
	struct phrase version = phrase_printf("%" PRId64, version_code);
	return selector_allows(selector, SELECT_VERSION, is_known(version_code) ? version.text : NULL);
}

bool selector_is_outside(const struct selector *selector, const struct selection *selection)
{
	for (int label = LABEL_DEVICE; label < LABEL_COUNT; label++) {
		char *const *selected = selection->patterns[label];
		/* Either may be the glob. */
		bool overlaps =
			!selected || !selector->values[label] || patterns_allow(selected, selector->values[label]);
		for (; !overlaps && *selected; selected++)
			overlaps = selector_allows(selector, label, *selected);
		if (!overlaps)
			return true;
	}
	return false;
}
