/* The recordings: a few in full, and a table of all where there are more. */
#include "reports/text/cpu.h"

#include "reports/page/table.h"
#include "reports/wording/cpu.h"
#include "reports/wording/frames.h"

enum {
	MAX_DETAILED_RECORDINGS = 3,
	MAX_LISTED_RECORDINGS = 30,
	MAX_LISTED_TASKS = 6,
	MAX_LISTED_CORES = 16,
	MAX_NAME_CHARACTERS = 48,
};

static void add_number(struct table *table, double value, int decimals)
{
	table_cell(table, phrase_decimal(value, decimals).text);
}

static void write_heading(const struct page *page, const struct cpu_recording *recording)
{
	const char *gap = page_separator(page);
	g_autoptr(GString) text = g_string_new("CPU");
	if (strcmp(recording->name, ".") != 0)
		g_string_append_printf(text, "%s%s", gap, recording->name);
	for (int label = LABEL_ITERATION; label >= LABEL_RUN; label--)
		if (recording->labels.values[label])
			g_string_append_printf(text, "%s%s%s", gap,
					       label == LABEL_ITERATION ? "iteration "
					       : label == LABEL_RUN     ? "run "
									: "",
					       recording->labels.values[label]);
	g_string_append_printf(text, "%s%s, %s", gap, cpu_source_name(recording->source),
			       phrase_plural(recording->samples, "sample").text);
	if (is_known(recording->duration_ns))
		g_string_append_printf(text, " over %s", phrase_duration(recording->duration_ns).text);
	if (is_known(recording->core_count))
		g_string_append_printf(text, ", %s", phrase_plural(recording->core_count, "core").text);
	page_subheading(page, "%s", text->str);
}

static void write_machine(const struct page *page, const struct cpu_recording *recording)
{
	const struct load_figures *busy = &recording->busy_pct;
	if (!busy->intervals) {
		const char *reason =
			recording->source == CPU_CPUINFO ? "no block has a usable TOTAL line; logs often cut it off"
			: recording->source == CPU_TOP   ? "no screen has a usable header"
							 : "it takes two readings of /proc/stat from one boot";
		page_paragraph(page, 0, "Machine load n/a: %s.", reason);
		return;
	}
	g_autoptr(GString) text = g_string_new(NULL);
	g_string_printf(text, "Machine %.1f%% busy", busy->mean);
	if (busy->intervals > 1 && busy->intervals < MIN_INTERVALS_FOR_P95)
		g_string_append_printf(text, " (peak %.1f%%)", busy->max);
	else if (busy->intervals > 1)
		g_string_append_printf(text, " (p95 %.1f%%, peak %.1f%%)", busy->p95, busy->max);
	if (recording->busy_no_iowait_pct.intervals && busy->mean - recording->busy_no_iowait_pct.mean >= 0.05)
		g_string_append_printf(text, "; %.1f%% without waits for storage (iowait)",
				       recording->busy_no_iowait_pct.mean);
	if (recording->normalised_pct.intervals)
		g_string_append_printf(text, "; %.1f%% normalised to full frequency", recording->normalised_pct.mean);
	if (recording->load_average.intervals)
		g_string_append_printf(text, "; load average %.2f", recording->load_average.mean);
	page_paragraph(page, 0, "%s.", text->str);
}

static void write_cores(const struct page *page, const struct cpu_recording *recording, guint first)
{
	const struct cpu_core *cores = &g_array_index(recording->cores, struct cpu_core, first);
	guint count = MIN(recording->cores->len - first, MAX_LISTED_CORES);
	AUTO_FREE(table) table = table_new();
	table_column(table, "% busy of core", ALIGN_LEFT);
	for (guint i = 0; i < count; i++)
		table_column(table, phrase_count(cores[i].core).text, ALIGN_RIGHT);
	static const char *const titles[] = { "mean", "p95", "peak" };
	for (size_t row = 0; row < (recording->busy_pct.intervals > 1 ? G_N_ELEMENTS(titles) : 1); row++) {
		table_cell(table, titles[row]);
		for (guint i = 0; i < count; i++) {
			const double values[] = { cores[i].busy_pct.mean, cores[i].busy_pct.p95,
						  cores[i].busy_pct.max };
			add_number(table, values[row], 0);
		}
	}
	table_write(table, page, PAGE_INDENT);
}

static void add_mhz(struct table *table, double khz)
{
	table_cell(table, isnan(khz) ? NULL : mhz_phrase(khz).text);
}

static void write_clusters(const struct page *page, const struct cpu_recording *recording)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "MHz of cores", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "mean", "lowest", "highest", "maximum", "capped at", NULL);
	FOR_EACH(const struct cpu_cluster, cluster, recording->clusters) {
		table_cell(table, cluster->first_core == cluster->last_core
					  ? phrase_count(cluster->first_core).text
					  : phrase_printf("%d-%d", cluster->first_core, cluster->last_core).text);
		add_mhz(table, cluster->khz.mean);
		add_mhz(table, cluster->lowest_khz);
		add_mhz(table, cluster->khz.max);
		add_mhz(table, is_known(cluster->max_khz) ? (double)cluster->max_khz : NAN);
		add_mhz(table, cluster_was_capped(cluster) ? (double)cluster->lowest_limit_khz : NAN);
	}
	table_write(table, page, PAGE_INDENT);
}

static struct table *task_table_new(const char *title, const char *id_title)
{
	struct table *table = table_new();
	table_column(table, title, ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, id_title, "% of a core", "peak", "% of machine", NULL);
	table_column(table, "Process", ALIGN_LEFT);
	return table;
}

static void add_name(struct table *table, const char *name)
{
	bool is_long = name && g_utf8_strlen(name, -1) > MAX_NAME_CHARACTERS;
	g_autofree char *start = is_long ? g_utf8_substring(name, 0, MAX_NAME_CHARACTERS - 3) : NULL;
	g_autofree char *shortened = is_long ? g_strconcat(start, "...", NULL) : NULL;
	table_cell(table, is_long ? shortened : name);
}

static void add_task_row(struct table *table, const char *name, int64_t id, const struct task_figures *load,
			 const char *process)
{
	add_name(table, name);
	table_cell(table, is_known(id) ? phrase_printf("%" PRId64, id).text : NULL);
	add_number(table, load->core_pct, 1);
	table_cell(table, isnan(load->peak_core_pct) ? NULL : phrase_decimal(load->peak_core_pct, 0).text);
	add_number(table, load->machine_pct, 1);
	add_name(table, process);
}

static void write_tasks(const struct page *page, const struct cpu_recording *recording)
{
	AUTO_FREE(table) processes = task_table_new("Busiest processes", "pid");
	for (guint i = 0; i < MIN(recording->busiest_processes->len, MAX_LISTED_TASKS); i++) {
		const struct cpu_process *process = recording->busiest_processes->pdata[i];
		if (task_figures_rank(&process->load) > 0)
			add_task_row(processes, process_title(process), process->pid, &process->load, NULL);
	}
	table_write(processes, page, PAGE_INDENT);
	AUTO_FREE(table) threads = task_table_new("Busiest threads", "tid");
	for (guint i = 0; i < recording->busiest_tasks->len && table_row_count(threads) < MAX_LISTED_TASKS; i++) {
		const struct cpu_task_result *result = recording->busiest_tasks->pdata[i];
		const struct cpu_task *task = &result->task;
		if (task->is_thread && task_figures_rank(&result->load) > 0)
			add_task_row(threads, task->is_main ? "main" : task->name,
				     is_known(task->start_ticks) ? known_or(task->tid, task->pid) : task->tid,
				     &result->load,
				     g_array_index(recording->processes, struct cpu_process, result->process).name);
	}
	table_write(threads, page, PAGE_INDENT);
}

static void write_notes(const struct page *page, const struct cpu_recording *recording)
{
	const struct {
		int64_t count;
		const char *noun;
		const char *text;
	} notes[] = {
		{ recording->repeated_samples, "sample", "left out, for repeating an earlier one" },
		{ recording->broken_samples, "sample", "left out, for impossible figures" },
		{ recording->restarts, "restart",
		  "of the counters (a reboot, or another recording); no interval spans one" },
		{ recording->pauses, "pause", "between captures; the time that was not recorded counts in no figure" },
		{ recording->core_changes, "interval",
		  "in which cores went offline or came back; the load is that of the rest" },
		{ recording->stale_samples, "block",
		  "printed over 30 s after the time measured: dumpsys cpuinfo takes no sample of its own" },
		{ recording->brief_samples, "sample", "from top's first screen, which may cover only a moment" },
		{ recording->false_totals, "block", "with a TOTAL of 0% beside busy processes; the total is left out" },
		{ recording->suspect_samples, "sample",
		  "with threads far above 100% of a core; those rows are left out" },
		{ recording->unplaced_snapshots, "reading", "of uptime or loadavg could not be matched with a sample" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(notes); i++)
		if (notes[i].count)
			page_paragraph(page, PAGE_INDENT, "Note: %s %s.",
				       phrase_plural(notes[i].count, notes[i].noun).text, notes[i].text);
	struct thread_coverage coverage = recording->thread_coverage;
	if (threads_cover_less(coverage))
		page_paragraph(page, PAGE_INDENT,
			       "Note: the threads' figures cover only %s, so a thread can be above its process.",
			       thread_coverage_phrase(coverage).text);
	if (recording->tasks->len && !recording->busiest_tasks->len && cpu_source_has_counters(recording->source))
		page_paragraph(page, PAGE_INDENT,
			       "Load of %s n/a: it takes two readings of each, with /proc/uptime or /proc/stat.",
			       phrase_plural(recording->tasks->len, "task").text);
	else if (recording->busiest_tasks->len && !is_known(recording->core_count))
		page_paragraph(page, PAGE_INDENT,
			       "Note: the capture does not state its cores. For both scales, give --cores N.");
}

static void write_recording(const struct page *page, const struct cpu_recording *recording)
{
	write_heading(page, recording);
	write_machine(page, recording);
	for (guint first = 0; recording->busy_pct.intervals && first < recording->cores->len; first += MAX_LISTED_CORES)
		write_cores(page, recording, first);
	write_clusters(page, recording);
	write_tasks(page, recording);
	write_notes(page, recording);
}

static bool label_varies(const GPtrArray *recordings, enum label label)
{
	for (guint i = 1; i < recordings->len; i++)
		if (((struct cpu_recording *)recordings->pdata[i])->labels.values[label] !=
		    ((struct cpu_recording *)recordings->pdata[0])->labels.values[label])
			return true;
	return false;
}

static void write_list(const struct page *page, const GPtrArray *recordings)
{
	page_paragraph(page, 0, "%s. Loads are percent of the machine.",
		       phrase_plural(recordings->len, "CPU recording").text);
	AUTO_FREE(table) table = table_new();
	table_columns(table, ALIGN_LEFT, "Run", "Device", "Scenario", "Iteration", "Recording", "Source", NULL);
	table_columns(table, ALIGN_RIGHT, "Samples", "Busy %", "p95", "peak", NULL);
	table_column(table, "Busiest process", ALIGN_LEFT);
	for (guint i = 0; i < MIN(recordings->len, MAX_LISTED_RECORDINGS); i++) {
		const struct cpu_recording *recording = recordings->pdata[i];
		for (enum label label = LABEL_RUN; label <= LABEL_ITERATION; label++)
			table_cell(table, label_varies(recordings, label) ? recording->labels.values[label] : NULL);
		table_cell(table, recording->name);
		table_cell(table, cpu_source_name(recording->source));
		table_cell(table, phrase_count(recording->samples).text);
		add_number(table, recording->busy_pct.mean, 1);
		add_number(table, recording->busy_pct.p95, 1);
		add_number(table, recording->busy_pct.max, 1);
		const struct cpu_process *busiest =
			recording->busiest_processes->len ? recording->busiest_processes->pdata[0] : NULL;
		add_name(table, busiest ? busiest->name : NULL);
	}
	table_write(table, page, PAGE_INDENT);
	if (recordings->len > MAX_LISTED_RECORDINGS)
		page_paragraph(page, 0, "Not shown: %s.",
			       phrase_plural(recordings->len - MAX_LISTED_RECORDINGS, "more recording").text);
	page_paragraph(page, 0,
		       "Cores, frequencies and threads: select with --scenario or --iteration, or use --format json");
}

static void write_disagreement(const struct page *page, const struct cpu_disagreement *disagreement)
{
	const struct cpu_recording *first = disagreement->first;
	const struct cpu_recording *second = disagreement->second;
	page_paragraph(page, 0, "%s says %.1f%% busy and %s %.1f%%. The likely reason: %s.",
		       cpu_source_name(first->source), first->busy_pct.mean, cpu_source_name(second->source),
		       second->busy_pct.mean, disagreement->reason);
}

void write_cpu_text(const struct page *page, const struct report *report)
{
	const GPtrArray *recordings = report->cpu->recordings;
	bool is_list = recordings->len > MAX_DETAILED_RECORDINGS;
	for (guint i = 0; i < (is_list ? 1 : recordings->len); i++) {
		if (i || report->apps->len)
			page_blank_line(page);
		if (is_list)
			write_list(page, recordings);
		else
			write_recording(page, recordings->pdata[i]);
	}
	for (guint i = 0; !is_list && i < report->cpu->disagreements->len; i++)
		write_disagreement(page, &g_array_index(report->cpu->disagreements, struct cpu_disagreement, i));
}
