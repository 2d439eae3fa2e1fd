/* What the recordings say of one app: its load, and what the CPU did in its worst stretches of jank. */
#include "analyzer/results/frames/why.h"
#include "reports/text/cpu.h"

#include "reports/text/frame_events.h"
#include "reports/wording/cpu.h"
#include "reports/wording/frames.h"

static void write_load(const struct page *page, const struct app_cpu *cpu)
{
	g_autoptr(GString) text = g_string_new("CPU ");
	if (cpu->source != CPU_PROC)
		g_string_append_printf(text, "(%s) ", cpu_source_name(cpu->source));
	if (cpu->busy_pct.intervals)
		g_string_append_printf(text, " machine %.0f%% busy", cpu->busy_pct.mean);
	if (cpu->busy_pct.intervals >= MIN_INTERVALS_FOR_P95)
		g_string_append_printf(text, " (p95 %.0f%%)", cpu->busy_pct.p95);
	g_string_append(text, cpu->busy_pct.intervals ? "; app " : " app ");
	if (!cpu->is_listed)
		g_string_append(text, "n/a: record its /proc/PID/stat and /proc/PID/task/*/stat too");
	else
		g_string_append(text, share_phrase(cpu->load).text);
	if (!isnan(cpu->load.core_pct) && !isnan(cpu->load.machine_pct))
		g_string_append_printf(text, ", %s of the machine", load_phrase(cpu->load.machine_pct).text);
	if (!isnan(cpu_share_rank(cpu->main_thread)))
		g_string_append_printf(text, "; main %s, RenderThread %s, other threads %s",
				       load_phrase(cpu_share_rank(cpu->main_thread)).text,
				       load_phrase(cpu_share_rank(cpu->render_thread)).text,
				       load_phrase(cpu_share_rank(cpu->other_threads)).text);
	if (!isnan(cpu_share_rank(cpu->main_thread)) && threads_cover_less(cpu->thread_coverage))
		g_string_append_printf(text, " (threads cover only %s)",
				       thread_coverage_phrase(cpu->thread_coverage).text);
	page_paragraph(page, PAGE_INDENT, "%s", text->str);
}

static void add_comparison(GPtrArray *parts, const char *what, struct phrase during, struct phrase smooth,
			   bool has_smooth)
{
	const char *remark = parts->len ? "" : " when smooth";
	g_ptr_array_add(parts, has_smooth ? g_strdup_printf("%s %s (%s%s)", what, during.text, smooth.text, remark)
					  : g_strdup_printf("%s %s", what, during.text));
}

static void add_share(GPtrArray *parts, const char *what, struct cpu_share during, struct cpu_share smooth)
{
	if (!isnan(cpu_share_rank(during)))
		add_comparison(parts, what, share_phrase(during), load_phrase(cpu_share_rank(smooth)),
			       !isnan(cpu_share_rank(smooth)));
}

static char *evidence_text(const struct jank_stretch *stretch)
{
	const struct cpu_conditions *during = &stretch->cpu.during;
	const struct cpu_conditions *smooth = &stretch->cpu.smooth;
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	if (!isnan(during->busy_pct))
		add_comparison(parts, "machine", phrase_printf("%.0f%% busy", during->busy_pct),
			       load_phrase(smooth->busy_pct), !isnan(smooth->busy_pct));
	if (stretch->cpu.causes & 1U << CAUSE_IOWAIT)
		add_comparison(parts, "iowait", load_phrase(during->iowait_pct), load_phrase(smooth->iowait_pct),
			       !isnan(smooth->iowait_pct));
	for (size_t i = 0; i < stretch->cpu.rival_count; i++)
		add_share(parts, process_title(rival_process(stretch, i)), stretch->cpu.rivals[i].during,
			  stretch->cpu.rivals[i].smooth);
	if (!isnan(during->khz))
		add_comparison(parts, phrase_printf("%s at", cluster_phrase(stretch->cpu.cluster).text).text,
			       phrase_printf("%s MHz", mhz_phrase(during->khz).text), mhz_phrase(smooth->khz),
			       !isnan(smooth->khz));
	if (isnan(cpu_share_rank(during->main_thread)) || stretch->cpu.causes & 1U << CAUSE_APP_THREADS)
		add_share(parts, "app", during->app, smooth->app);
	add_share(parts, "main thread", during->main_thread, smooth->main_thread);
	add_share(parts, "RenderThread", during->render_thread, smooth->render_thread);
	return join_texts(", ", parts);
}

static void write_stretch(const struct page *page, const struct jank_stretch *stretch, bool is_worst)
{
	g_autoptr(GString) text = g_string_new(is_worst ? "Worst stretch of jank: " : "Next: ");
	const char *iteration = stretch->recording->labels.values[LABEL_ITERATION];
	if (iteration)
		g_string_append_printf(text, "iteration %s, ", iteration);
	double start_s = ns_to_s(stretch->offset_ns);
	g_string_append_printf(text, "%.1f to %.1f s, %s", start_s,
			       start_s + ns_to_s(stretch->end_ns - stretch->start_ns),
			       phrase_plural(stretch->janky_frames, "janky frame").text);
	if (stretch->stage.name)
		g_string_append_printf(text, "; %s %s ms",
				       blame_title(stage_description(stretch->stage.name), stretch->stage.waited_for),
				       phrase_ms(stretch->stage.time_ns).text);
	if (is_known(stretch->stage.usual_ns))
		g_string_append_printf(text, " (usually %s)", phrase_ms(stretch->stage.usual_ns).text);
	g_autofree char *finding = stretch_finding(stretch);
	page_paragraph(page, PAGE_INDENT, "%s. %s.", text->str, finding);
	g_autofree char *evidence = evidence_text(stretch);
	if (*evidence && (is_worst || stretch->cpu.causes))
		page_paragraph(page, 2 * PAGE_INDENT, "Then: %s.", evidence);
}

static void write_caveat(const struct page *page, const struct app_cpu *cpu)
{
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text, "Evidence, not proof: CPU was sampled every %s.",
			period_phrase(cpu->stretches.worst->recording->period_ns).text);
	if (!cpu->stretches.worst->cpu.smooth.intervals)
		g_string_append(text, " No interval was smooth, so there is nothing to compare with.");
	for (size_t i = 0; i < cpu->stretches.count; i++) {
		if (cpu->stretches.worst[i].is_approximate) {
			g_string_append_printf(text, " The alignment is approximate: %s.",
					       cpu->stretches.worst[i].recording->alignment_reason);
			break;
		}
	}
	page_paragraph(page, PAGE_INDENT, "%s", text->str);
}

/* A trace's own samples could only blur what its scheduling says of each frame. */
static bool is_outdone_by_trace(const struct app *app, const struct app_cpu *cpu)
{
	return app->why && !(app->why->blind_spots & BLIND_NO_SCHEDULING) && cpu_source_is_trace(cpu->source);
}

void write_app_cpu_text(const struct page *page, const struct report *report, const struct app *app)
{
	const struct app_cpu *cpu = cpu_of_app(report->cpu, app);
	if (!cpu || is_outdone_by_trace(app, cpu))
		return;
	write_load(page, cpu);
	g_autoptr(GArray) events = stretch_events_of(report, app);
	for (size_t i = 0; i < cpu->stretches.count; i++) {
		write_stretch(page, &cpu->stretches.worst[i], i == 0);
		write_events_of_stretch(page, &cpu->stretches.worst[i], events);
	}
	if (cpu->stretches.count)
		write_caveat(page, cpu);
	else if (cpu->stretches.no_stretch_reason)
		page_paragraph(page, PAGE_INDENT, "Jank cannot be lined up with the CPU: %s.",
			       cpu->stretches.no_stretch_reason);
}
