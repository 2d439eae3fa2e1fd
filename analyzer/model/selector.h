/* Names a part of the data, as in "scenario=feed, device=pixel-*": a side of a comparison, or a budget's section. */
#pragma once

#include "analyzer/model/labels.h"

/* The keys below LABEL_COUNT are the values of enum label. */
enum selector_key {
	SELECT_SOURCE = LABEL_COUNT,
	SELECT_VERSION,
	SELECT_PATH,
	SELECTOR_KEY_COUNT
};

struct selector {
	char *values[SELECTOR_KEY_COUNT]; /* a name or a glob; NULL allows everything */
};

/* Whether the text starts with a known key and "=". */
bool looks_like_selector(const char *text);

/* A comma ends a value only before another key, since test names hold commas. Clear the selector even on failure. */
bool selector_parse(struct selector *selector, const char *text, GError **error);
void selector_clear(struct selector *selector);

bool selector_allows(const struct selector *selector, int key, const char *value);
bool selector_allows_version(const struct selector *selector, int64_t version_code);

/* Whether the selection leaves out every device, scenario, iteration or package that the selector names. */
bool selector_is_outside(const struct selector *selector, const struct selection *selection);
