/* What history.html shows, and what its markup and its script's data must agree on. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/history/daily_history.h"
#include "analyzer/results/history/findings.h"
#include "reports/html/history/commit_link.h"

#include <jansson.h>

struct history_content {
	const struct watch *watch; /* of a history with iterations */
	const struct daily_history *daily;
	const struct commit_link *link;
};

/* The part of an address after "#" that selects an entry's series by run, or its app's by day. */
char *runs_address(const struct app_key *key);
char *days_address(const struct app_key *key);

/* Adds NAME=VALUE to an address, unless the value is NULL. */
void address_add(GString *address, const char *name, const char *value);

/* The run's notes as [{"key", "value", "url"}]. Only the note that the link names has a URL. */
json_t *linked_notes(const struct run *run, const struct commit_link *link);

/* The class that gives a kind of finding its colour and shape. */
const char *kind_tone(enum watch_kind kind);

/* The number of a version's colour. */
unsigned version_style(const struct daily_app *app, guint index);

/* "version 218" */
struct phrase version_name(const struct daily_version *version);

/* The least range of values that a chart shows around `value`, so that what does not matter looks flat. */
double least_span(const struct quantity *quantity, double value);
