/* Makes one of each run's notes a link, by a pattern such as https://git.example.com/app/commit/{commit}. */
#pragma once

#include "analyzer/base/cleanup.h"

/* All members are NULL if there is no pattern. */
struct commit_link {
	char *before;
	char *key; /* of the note */
	char *after;
};

/* `pattern` may be NULL. Only http and https are taken, and the note cannot be part of the host's name. */
bool commit_link_parse(struct commit_link *link, const char *pattern, GError **error);
void commit_link_clear(struct commit_link *link);

/* Returns NULL unless the note is the pattern's. */
char *commit_link_url(const struct commit_link *link, const char *key, const char *value);
