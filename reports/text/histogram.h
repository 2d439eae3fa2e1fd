/* A frame-time histogram in a few lines of text. */
#pragma once

#include "analyzer/rules/jank/profile.h"
#include "reports/page/page.h"

void write_text_histogram(const struct page *page, const struct profile *profile, int indent);
