#include "reports/text/why.h"

#include "reports/wording/frames.h"
#include "reports/wording/why.h"

enum {
	FULL_CAUSES = 3,
	BRIEF_CAUSES = 4,
};

static char *worst_place(const struct why *why, const struct ranked_cause *cause)
{
	const struct traced_process *process = why_worst_process(why, cause);
	bool has_other_traces = g_array_index(why->processes, struct traced_process, 0).capture !=
				g_array_index(why->processes, struct traced_process, why->processes->len - 1).capture;
	return trace_moment(process, cause->worst_start_ns, has_other_traces);
}

static void write_cause(const struct page *page, const struct why *why, const struct ranked_cause *cause)
{
	g_autofree char *description = cause_description(cause);
	g_autofree char *place = worst_place(why, cause);
	page_paragraph(page, 2 * PAGE_INDENT, "%s ms, %s (%s): %s.", phrase_ms(cause->excess_ns).text,
		       cause_title(cause), phrase_plural(cause->frames, "frame").text, description);
	/* A frame's duration leaves out the work that held up its start, so that work can be the longer of the two. */
	const char *relation = cause->worst_excess_ns > cause->worst_duration_ns ? "before and in" : "for";
	page_paragraph(page, 4 * PAGE_INDENT, "Worst: %s ms %s a frame of %s ms, %s.",
		       phrase_ms(cause->worst_excess_ns).text, relation, phrase_ms(cause->worst_duration_ns).text,
		       place);
	page_paragraph(page, 4 * PAGE_INDENT, "%s.", cause_remedy(cause));
}

static void write_causes(const struct page *page, const struct why *why)
{
	g_autoptr(GPtrArray) lesser = g_ptr_array_new_with_free_func(g_free);
	const struct ranked_cause *consequence = NULL;
	guint written = 0;
	for (guint i = 0; i < why->causes->len; i++) {
		const struct ranked_cause *cause = why_cause(why, i);
		if (cause->is_consequence) {
			consequence = cause;
		} else if (written < FULL_CAUSES && cause_is_major(why, cause)) {
			write_cause(page, why, cause);
			written++;
		} else if (lesser->len < BRIEF_CAUSES) {
			g_ptr_array_add(lesser, g_strdup_printf("%s on %s%s (%s ms)", cause_title(cause),
								cause->thread == MAIN_THREAD ? "the " : "",
								frame_thread_title(cause->thread),
								phrase_ms(cause->excess_ns).text));
		}
	}
	g_autofree char *list = join_texts(", ", lesser);
	if (lesser->len)
		page_paragraph(page, 2 * PAGE_INDENT, "Less: %s.", list);
	g_autofree char *place = consequence ? worst_place(why, consequence) : NULL;
	if (consequence)
		page_paragraph(page, 2 * PAGE_INDENT,
			       "As a consequence, %s waited %s ms behind a slow frame, or in the buffer queue that it "
			       "left full. "
			       "The longest wait followed the frame %s.",
			       phrase_plural(consequence->frames, "frame").text, phrase_ms(consequence->excess_ns).text,
			       place);
}

void write_why_text(const struct page *page, const struct app *app)
{
	const struct why *why = app->why;
	if (!why || !why->frames[PACE_SLOW])
		return;
	int64_t slow = why->frames[PACE_SLOW];
	struct phrase late = why->late_starts ? phrase_printf(", counting %s that started over a period late",
							      phrase_count(why->late_starts).text)
					      : phrase_printf("%s", "");
	struct phrase basis = why->frames[PACE_SMOOTH]
				      ? phrase_printf("time beyond the mean of %s",
						      phrase_plural(why->frames[PACE_SMOOTH], "smooth frame").text)
				      : phrase_printf("all of their time, as there is no smooth frame to compare with");
	page_paragraph(page, PAGE_INDENT, "Why %s %s slow%s (%s):", phrase_plural(slow, "frame").text,
		       slow == 1 ? "was" : "were", late.text, basis.text);
	if (why->causes->len)
		write_causes(page, why);
	else
		page_paragraph(page, 2 * PAGE_INDENT,
			       "Nothing on the main thread or RenderThread took longer than usual.");
}

static void write_blind_spots(const struct page *page, const struct why *why)
{
	g_autoptr(GPtrArray) spots = g_ptr_array_new();
	for (int bit = 0; bit < BLIND_SPOT_COUNT; bit++)
		if (why->blind_spots & 1 << bit)
			g_ptr_array_add(spots, (void *)blind_spot_infos[bit].meaning);
	g_autofree char *list = join_texts("; ", spots);
	if (spots->len)
		page_paragraph(page, PAGE_INDENT, "The trace cannot tell %s.", list);
}

void write_trace_notes(const struct page *page, const struct app *app)
{
	const struct why *why = app->why;
	if (!why) {
		if (app->key.source == SOURCE_PERFETTO && figures_janky(&app->headline) > 0)
			page_paragraph(page, PAGE_INDENT,
				       "For why they were slow, trace the app with the categories gfx, view, sched and "
				       "freq too.");
		return;
	}
	for (enum frame_rule rule = FRAME_RULE_TIMELINE + 1; rule < FRAME_RULE_COUNT; rule++)
		if (why->rules & 1U << rule)
			page_paragraph(page, PAGE_INDENT, "A frame is %s.", frame_rule_infos[rule].meaning);
	if (why->frames[PACE_COMPOSITOR])
		page_paragraph(page, PAGE_INDENT, "No cause is sought for %s in which the app met its deadline.",
			       phrase_plural(why->frames[PACE_COMPOSITOR], "janky frame").text);
	if (why->frames[PACE_DOUBTFUL])
		page_paragraph(page, PAGE_INDENT,
			       "No cause is sought for %s whose threads' events are missing in part.",
			       phrase_plural(why->frames[PACE_DOUBTFUL], "frame").text);
	if (why->frames[PACE_SLOW] || why->blind_spots & BLIND_LOST_EVENTS)
		write_blind_spots(page, why);
}
