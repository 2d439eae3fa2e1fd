/* An entry's diagnosis, a sentence to a paragraph. */
#pragma once

#include "analyzer/rules/diagnosis/diagnosis.h"
#include "reports/page/page.h"

void write_diagnosis_text(const struct page *page, const struct diagnosis *diagnosis);

/* The first sentence alone, under the name of its app. Writes nothing if there is none. */
void write_leading_finding(const struct page *page, const char *app_name, const struct diagnosis *diagnosis);
