#include "reports/text/gate/overview.h"

#include "analyzer/results/gate/urgency.h"
#include "reports/text/gate/check.h"
#include "reports/text/gate/comparison.h"
#include "reports/text/gate/doubts.h"
#include "reports/text/gate/grid.h"
#include "reports/wording/gate.h"

enum {
	MOST_EXPLAINED_SCENARIOS = 3,
	LONGEST_HEADLINE = 300,
};

static char *headline_of(const struct gate_results *part)
{
	g_autofree char *whole = part->comparison ? comparison_headline(part->comparison)
				 : part->check    ? check_headline(part->check)
						  : g_strdup(PROBLEM_HEADLINE);
	return text_shortened(whole, LONGEST_HEADLINE);
}

/* The worst gate gives the heading, and the others follow in one paragraph. */
static void tell_verdicts(const struct page *page, const struct gate_results *gates)
{
	struct gate_results parts[MAX_GATE_PARTS];
	g_autoptr(GString) text = g_string_new(NULL);
	for (size_t i = 0, count = split_gates(gates, parts); i < count && !parts[i].outages; i++) {
		g_autofree char *headline = headline_of(&parts[i]);
		g_autofree char *counts = parts[i].comparison ? comparison_counts(parts[i].comparison)
					  : parts[i].check    ? check_counts(parts[i].check)
							      : g_strconcat(parts[i].problem, ".", NULL);
		if (i)
			g_string_append_printf(text, " %s%s", headline, parts[i].problem ? ":" : ".");
		else
			page_heading(page, "%s", headline);
		g_string_append_printf(text, "%s%s", *counts ? " " : "", counts);
		const struct comparison *comparison = parts[i].comparison;
		if (comparison && comparison->outcome != GATE_FAILED && comparison->findings[FINDING_SUSPECT])
			g_string_append(text, " A suspect does not fail the build; rerun it to be sure.");
	}
	page_paragraph(page, PAGE_INDENT, "%s", g_strchug(text->str));
}

/* A scenario that regressed on several devices mostly does so for one reason, so only its worst device is told. */
static void tell_worst(const struct page *page, const struct comparison *comparison)
{
	g_autoptr(GPtrArray) pairs = pairs_by_urgency(comparison);
	g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	FOR_EACH_POINTER(const struct pair, pair, pairs) {
		if (pair->outcome != GATE_FAILED || g_hash_table_size(told) == MOST_EXPLAINED_SCENARIOS)
			break;
		if (!g_hash_table_add(told, scenario_name(pair_subject(pair), true)))
			continue;
		g_autofree char *whole = pair_headline(pair);
		g_autofree char *headline = text_shortened(whole, LONGEST_HEADLINE);
		page_paragraph(page, 0, "%s.", headline);
		tell_explanation(page, pair);
	}
}

void tell_overview(const struct page *page, const struct gate_results *gates)
{
	if (!gates_were_asked_for(gates))
		return;
	tell_verdicts(page, gates);
	tell_grid(page, gates->comparison, gates->check);
	if (gates->comparison)
		tell_worst(page, gates->comparison);
	tell_doubts_briefly(page, gates);
}
