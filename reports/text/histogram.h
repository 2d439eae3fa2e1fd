/* A frame-time histogram in a few lines of text. */
#pragma once

#include "analyzer/jank/profile.h"
#include "reports/page.h"

void write_text_histogram(const struct page *page, const struct profile *profile, int indent);
