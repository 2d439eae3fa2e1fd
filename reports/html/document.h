/*
 * What surrounds the body of every HTML page: its styles, its data and its script, all within the one file, and a
 * policy under which the browser runs nothing else and loads nothing.
 *
 * `assets` is the script and then the style sheets, which the build embeds as NAME_page_assets from reports/html/NAME/.
 */
#pragma once

#include <jansson.h>
#include <stdio.h>

/* Writes everything up to the page's heading, which is the title. */
void document_begin(FILE *out, const char *const *assets, const char *title);

/* Takes over `data`, which the script gets from pageData(). */
void document_end(FILE *out, const char *const *assets, json_t *data);
