#include "analyzer/results/series/loads.h"

#include "analyzer/results/cpu/alignment.h"
#include "analyzer/results/cpu/tasks.h"

static struct load_placement placement_new(const struct cpu_recording *recording)
{
	size_t count = recording->intervals->len;
	return (struct load_placement){ recording, g_new0(struct load_span, count), count, .has_times = true };
}

struct load_placement load_placement_of(const struct cpu_recording *recording)
{
	struct load_placement placement = placement_new(recording);
	for (size_t i = 0; i < placement.count; i++)
		placement.has_times &= is_known(cpu_interval_at(recording, i)->elapsed_ns);
	placement.has_times &= placement.count && cpu_interval_at(recording, placement.count - 1)->elapsed_ns > 0;
	double start = 0;
	for (size_t i = 0; i < placement.count; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		double to = placement.has_times ? ns_to_s(interval->elapsed_ns) : (double)i + 1;
		double from = i ? placement.spans[i - 1].to : 0;
		if (placement.has_times && is_known(interval->span_ns))
			from = to - ns_to_s(interval->span_ns);
		placement.spans[i] = (struct load_span){ from, to };
		start = fmin(start, from);
	}
	for (size_t i = 0; i < placement.count; i++) {
		placement.spans[i].from -= start;
		placement.spans[i].to -= start;
		placement.length = fmax(placement.length, placement.spans[i].to);
	}
	return placement;
}

struct load_placement load_placement_beside(const struct cpu_recording *recording, const struct session *session)
{
	struct load_placement placement = placement_new(recording);
	placement.length = session->length;
	FOR_EACH(const struct recording_part, part, recording->parts) {
		bool is_beside = part_shares_boot(part, session->segments->pdata[0]);
		for (guint i = part->first_interval; i < part->first_interval + part->interval_count; i++) {
			const struct cpu_interval *interval = cpu_interval_at(recording, i);
			placement.spans[i] =
				is_beside && is_known(interval->start_ns)
					? (struct load_span){ session_position_at(session, interval->start_ns),
							      session_position_at(session, interval->end_ns) }
					: (struct load_span){ NAN, NAN };
		}
	}
	return placement;
}

void load_placement_clear(struct load_placement *placement)
{
	g_clear_pointer(&placement->spans, g_free);
}

struct load_column *load_columns(const struct load_placement *placement, const float *values, size_t column_count)
{
	struct load_column *columns = g_new(struct load_column, column_count);
	g_autofree double *weights = g_new0(double, column_count);
	for (size_t column = 0; column < column_count; column++)
		columns[column] = (struct load_column){ 0, NAN, NAN };
	for (size_t i = 0; i < placement->count && placement->length > 0; i++) {
		double from = placement->spans[i].from / placement->length * (double)column_count;
		double to = placement->spans[i].to / placement->length * (double)column_count;
		if (isnan(values[i]) || !(to > from && to > 0 && from < (double)column_count))
			continue;
		for (size_t column = (size_t)fmax(from, 0); column < column_count && (double)column < to; column++) {
			double weight = fmin(to, (double)column + 1) - fmax(from, (double)column);
			weights[column] += weight;
			columns[column].mean += weight * values[i];
			columns[column].lowest = fmin(columns[column].lowest, values[i]);
			columns[column].highest = fmax(columns[column].highest, values[i]);
		}
	}
	for (size_t i = 0; i < column_count; i++) {
		struct load_column *column = &columns[i];
		/* Rounding must not make a steady value waver, or equal columns could not be drawn as one. */
		column->mean = column->highest > column->lowest ? column->mean / weights[i] : column->lowest;
	}
	return columns;
}

struct load_column load_summary(const struct load_placement *placement, const float *values)
{
	g_autofree struct load_column *whole = load_columns(placement, values, 1);
	return *whole;
}

float *machine_series(const struct cpu_recording *recording, bool of_speed)
{
	float *values = g_new(float, recording->intervals->len);
	for (guint i = 0; i < recording->intervals->len; i++)
		values[i] = (float)(of_speed ? cpu_interval_at(recording, i)->speed_pct
					     : cpu_interval_at(recording, i)->busy_pct);
	return values;
}

static double covered_s(const struct cpu_recording *recording, const struct session *session)
{
	if (labels_compare(&recording->labels, &session->capture->labels) != 0)
		return 0;
	AUTO_CLEAR(load_placement) placement = load_placement_beside(recording, session);
	double covered = 0;
	for (size_t i = 0; i < placement.count; i++)
		if (!isnan(placement.spans[i].from) && !isnan(cpu_interval_at(recording, i)->busy_pct))
			covered += fmax(
				fmin(placement.spans[i].to, placement.length) - fmax(placement.spans[i].from, 0), 0);
	return covered;
}

const struct cpu_recording *recording_beside(const struct report *report, const struct session *session)
{
	const struct cpu_recording *best = NULL;
	double best_s = 0;
	for (guint i = 0; session->has_times && i < report->cpu->recordings->len; i++) {
		double covered = covered_s(report->cpu->recordings->pdata[i], session);
		if (covered > best_s) {
			best_s = covered;
			best = report->cpu->recordings->pdata[i];
		}
	}
	return best;
}

struct peak_processes peak_processes_of(const struct load_placement *placement)
{
	enum {
		CANDIDATES = 12
	};
	const struct cpu_recording *recording = placement->recording;
	struct peak_processes peaks = { 0 };
	for (guint i = 0; i < MIN(recording->busiest_processes->len, CANDIDATES); i++) {
		const struct cpu_process *process = recording->busiest_processes->pdata[i];
		struct process_line line = { process, process_machine_pct_series(recording, process) };
		line.load = load_summary(placement, line.values);
		if (!(line.load.highest > 0)) {
			g_free(line.values);
			continue;
		}
		size_t place = peaks.count++;
		for (; place > 0 && peaks.lines[place - 1].load.highest < line.load.highest; place--)
			peaks.lines[place] = peaks.lines[place - 1];
		peaks.lines[place] = line;
		if (peaks.count > MAX_PEAK_PROCESSES)
			g_free(peaks.lines[--peaks.count].values);
	}
	return peaks;
}

void peak_processes_clear(struct peak_processes *processes)
{
	while (processes->count)
		g_free(processes->lines[--processes->count].values);
}
