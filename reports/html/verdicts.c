#include "reports/html/verdicts.h"

#include "analyzer/results/frames/why.h"
#include "analyzer/results/report/grade.h"
#include "analyzer/results/report/symptoms.h"
#include "reports/charts/captions.h"
#include "reports/charts/figure.h"
#include "reports/charts/gate/changes.h"
#include "reports/html/timelines.h"
#include "reports/page/escape.h"
#include "reports/text/app.h"
#include "reports/text/diagnosis.h"
#include "reports/text/gate/overview.h"
#include "reports/text/measurements.h"
#include "reports/wording/why.h"

#define CAUSE_LINK "<a class=\"cause\" href=\"#%s&amp;cause=%u\">%s</a>"

enum {
	MAX_CARDS = 3,
	MAX_CARD_CAUSES = 3,
};

struct card {
	const struct app *app;
	guint index; /* among the featured */
	struct diagnosis diagnosis;
	enum grade grade;
	bool has_failed_gate;
};

static const struct {
	const char *class_name;
	const char *word;
} grade_looks[] = {
	[GRADE_UNJUDGED] = { "unknown", "No verdict" },
	[GRADE_SMOOTH] = { "good", "Smooth" },
	[GRADE_UNEVEN] = { "warn", "Uneven" },
	[GRADE_JANKY] = { "bad", "Janky" },
};

struct phrase entry_id(guint index)
{
	return phrase_printf("entry-%u", index + 1);
}

void write_gate_banner(const struct page *page, const struct gate_results *gates)
{
	static const char *const class_names[] = {
		[GATE_PASSED] = "good", [GATE_INCOMPLETE] = "warn", [GATE_FAILED] = "bad"
	};
	struct gate_results parts[MAX_GATE_PARTS];
	if (!split_gates(gates, parts))
		return;
	const struct gate_results *worst = &parts[0];
	enum gate_outcome outcome = worst->comparison ? worst->comparison->outcome
				    : worst->check    ? worst->check->outcome
						      : GATE_INCOMPLETE;
	fprintf(page->out, "<section class=\"banner gate %s\">\n", class_names[outcome]);
	if (gates_were_asked_for(gates))
		tell_overview(page, gates);
	else
		tell_outages(page, gates->outages);
	fputs("</section>\n", page->out);
	struct changes_chart changes = { &gates->comparison, 1 };
	if (gates->comparison && changes_chart_has_data(&changes))
		page_figure(page, draw_changes, &changes);
}

static void write_cause(FILE *out, const struct ranked_cause *cause, guint index, const char *address, bool has_remedy)
{
	g_autofree char *title = markup_escape(cause_title(cause));
	g_autofree char *raw_description = cause_description(cause);
	g_autofree char *description = markup_escape(raw_description);
	fprintf(out, "<li>" CAUSE_LINK " added %s ms to %s: %s.", address, index + 1, title,
		phrase_ms(cause->excess_ns).text, phrase_plural(cause->frames, "frame").text, description);
	g_autofree char *remedy = markup_escape(cause_remedy(cause));
	if (has_remedy)
		fprintf(out, " %s.", remedy);
	fputs("</li>\n", out);
}

static void write_causes(FILE *out, const struct why *why, const char *address)
{
	if (!why_leading_cause(why))
		return;
	fputs("<ol>\n", out);
	for (guint i = 0, written = 0; i < why->causes->len && written < MAX_CARD_CAUSES; i++) {
		const struct ranked_cause *cause = why_cause(why, i);
		if (cause_is_major(why, cause))
			write_cause(out, cause, i, address, !written++);
	}
	fputs("</ol>\n", out);
	for (guint i = 0; i < why->causes->len; i++)
		if (why_cause(why, i)->is_consequence)
			fprintf(out,
				"<p>As a consequence, " CAUSE_LINK
				" waited behind a slow frame, or in the buffer queue that it left full.</p>\n",
				address, i + 1, phrase_plural(why_cause(why, i)->frames, "frame").text);
}

static void write_card(const struct page *page, const struct card *card)
{
	const struct app *app = card->app;
	g_autofree char *raw_subject = subject_caption(app);
	g_autofree char *title = markup_escape(app_title(app));
	g_autofree char *qualifiers = markup_escape(raw_subject + strlen(app_title(app)));
	g_autofree char *raw_address = timeline_address(app);
	g_autofree char *address = markup_escape(raw_address);
	fprintf(page->out,
		"<article class=\"banner card %s\">\n<h2><span class=\"status\">%s</span> %s<span class=\"muted\">%s · "
		"%s</span></h2>\n",
		card->has_failed_gate ? "bad" : grade_looks[card->grade].class_name,
		card->has_failed_gate ? "Failed a gate" : grade_looks[card->grade].word, title, qualifiers,
		source_name(app->key.source));
	write_app_verdict(page, app);
	write_diagnosis_text(page, &card->diagnosis);
	write_causes(page->out, app->why, address);
	if (!app_frames(app))
		write_measurements_text(page, app);
	fputs("<p class=\"links\">", page->out);
	if (has_timeline(app))
		fprintf(page->out, "<a class=\"to-timeline\" href=\"#%s\">Timeline</a> ", address);
	fprintf(page->out, "<a href=\"#%s\">Figures and charts</a>", entry_id(card->index).text);
	if (app->cautions->len)
		fprintf(page->out, " <a class=\"status warn\" href=\"#%s\">%s</a>", entry_id(card->index).text,
			phrase_plural(app->cautions->len, "caution").text);
	fputs("</p>\n</article>\n", page->out);
}

static void card_clear(void *card)
{
	diagnosis_clear(&((struct card *)card)->diagnosis);
}

/* Entries that failed a gate keep the gate's order. */
static int worst_first(const void *a_card, const void *b_card)
{
	const struct card *a = a_card;
	const struct card *b = b_card;
	return a->has_failed_gate || b->has_failed_gate ? compare_i64(a->index, b->index)
							: compare_i64(b->grade, a->grade);
}

void write_verdict_cards(const struct page *page, const struct report *report, const struct ranking *ranking)
{
	g_autoptr(GArray) cards = array_new_with_clear(sizeof(struct card), card_clear);
	for (guint i = 0; i < ranking->featured->len; i++) {
		struct card card = { ranking->featured->pdata[i], i,
				     report_diagnosis(report, ranking->featured->pdata[i]) };
		card.has_failed_gate = i < ranking->failed;
		card.grade = grade_of(card.app, &card.diagnosis);
		g_array_append_val(cards, card);
	}
	g_array_sort(cards, worst_first);
	fputs("<div class=\"cards\">\n", page->out);
	for (guint i = 0; i < MIN(cards->len, MAX_CARDS); i++)
		write_card(page, &g_array_index(cards, struct card, i));
	fputs("</div>\n", page->out);
	if (cards->len && report->apps->len > MIN(cards->len, MAX_CARDS))
		fprintf(page->out,
			"<p class=\"muted\">Shown: %u of %s. The <a href=\"#summary\">summary</a> has more.</p>\n",
			MIN(cards->len, MAX_CARDS), phrase_plural(report->apps->len, "entry").text);
}
