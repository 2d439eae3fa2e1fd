/*
 * What surrounds the body of every HTML page: its styles, its data and its script, all within the one file, and a
 * policy under which the browser runs nothing else and loads nothing.
 */
#pragma once

#include "analyzer/results/catalog/catalog.h"

#include <jansson.h>
#include <stdio.h>

struct document {
	const char *file_name;
	const char *title; /* also the page's heading */
	/* The script and then the style sheets, which the build embeds as NAME_page_assets from reports/html/NAME/. */
	const char *const *assets;
	const struct catalog *catalog; /* the body may read from it; if that fails, there is no file */
	/* Writes what follows the heading, and returns the data that the script gets from pageData(). */
	json_t *(*write_body)(FILE *out, const void *context);
	const void *context;
};

/* Writes the file into the folder and adds its path, which `paths` then owns. */
bool write_document(const struct document *document, const char *folder, GPtrArray *paths, GError **error);
