/* What report.html opens on: the gates' outcomes, and a card for each of the worst entries. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/report/ranking.h"
#include "reports/text/gate/summary.h"

void write_gate_banner(const struct page *page, const struct gate_results *gates);
void write_verdict_cards(const struct page *page, const struct report *report, const struct ranking *ranking);

/* The id of the section of the featured entry with this index. */
struct phrase entry_id(guint index);
