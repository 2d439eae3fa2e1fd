#include "analyzer/results/cpu/recording_load.h"

#include "analyzer/base/names.h"
#include "analyzer/results/catalog/boots.h"
#include "analyzer/results/cpu/alignment.h"
#include "analyzer/results/cpu/meter.h"
#include "analyzer/results/cpu/tasks.h"
#include "analyzer/rules/stats/quantile.h"
#include "analyzer/store/cpu_reader.h"

/* The series of one core while they grow. */
struct core_series {
	GArray *busy_pct; /* of float */
	GArray *khz;      /* of float; only for the first core of a cluster */
	int cluster;
	int64_t lowest_limit_khz;
};

struct loader {
	const struct catalog *catalog;
	struct cpu_recording *recording;
	struct core_series *series; /* by core */
	int core_limit;
	GArray *loads; /* of struct core_load: those of the current sample */
	int64_t elapsed_ns;
	int64_t last_time_ns;
	bool has_broken_off; /* a restart or a pause has come since the last interval */
};

static void count_flags(struct cpu_recording *recording, unsigned flags)
{
	recording->samples++;
	recording->repeated_samples += (flags & SAMPLE_REPEATED) != 0;
	if (flags & SAMPLE_REPEATED)
		return;
	recording->broken_samples += (flags & SAMPLE_BROKEN) != 0;
	recording->restarts += (flags & SAMPLE_RESTART) != 0;
	recording->pauses += (flags & SAMPLE_AFTER_PAUSE) != 0;
	recording->core_changes += (flags & SAMPLE_CORES_CHANGED) != 0;
	recording->stale_samples += (flags & SAMPLE_STALE) != 0;
	recording->false_totals += (flags & SAMPLE_FALSE_TOTAL) != 0;
	recording->suspect_samples += (flags & (SAMPLE_HAS_SUSPECT_TASKS | SAMPLE_BROKEN)) == SAMPLE_HAS_SUSPECT_TASKS;
	recording->brief_samples += (flags & SAMPLE_BRIEF) != 0;
}

static void add_core_loads(struct loader *loader, struct cpu_interval *interval)
{
	guint index = loader->recording->intervals->len;
	for (int core = 0; core < loader->core_limit; core++) {
		if (loader->series[core].busy_pct)
			g_array_append_vals(loader->series[core].busy_pct, &(float){ NAN }, 1);
		if (loader->series[core].khz)
			g_array_append_vals(loader->series[core].khz, &(float){ NAN }, 1);
	}
	FOR_EACH(const struct core_load, load, loader->loads) {
		if (load->core == WHOLE_MACHINE && !(interval->flags & SAMPLE_FALSE_TOTAL)) {
			interval->busy_pct = load->busy_pct;
			interval->iowait_pct = load->iowait_pct;
		}
		if (load->core < 0 || load->core >= loader->core_limit || !loader->series[load->core].busy_pct)
			continue;
		const struct core_series *own = &loader->series[load->core];
		g_array_index(own->busy_pct, float, index) = (float)load->busy_pct;
		struct core_series *cluster = own->cluster == NO_CLUSTER ? NULL : &loader->series[own->cluster];
		if (cluster && is_known(load->freq_khz))
			g_array_index(cluster->khz, float, index) =
				fmaxf(g_array_index(cluster->khz, float, index), (float)load->freq_khz);
		if (cluster && is_known(load->limit_khz))
			cluster->lowest_limit_khz =
				MIN(known_or(cluster->lowest_limit_khz, INT64_MAX), load->limit_khz);
	}
}

static int64_t advance_time(struct loader *loader, const struct cpu_sample *sample)
{
	bool follows = is_known(loader->last_time_ns) && sample->time_ns >= loader->last_time_ns &&
		       !(sample->flags & SAMPLE_RESTART);
	int64_t step_ns = follows ? sample->time_ns - loader->last_time_ns : known_or(sample->span_ns, 0);
	loader->last_time_ns = sample->time_ns;
	loader->elapsed_ns = saturating_add(loader->elapsed_ns, step_ns);
	return loader->elapsed_ns;
}

/* Counters are preferred to the clock, which runs on while the device sleeps. `loads` must be the sample's. */
static double length_ticks(const struct loader *loader, const struct cpu_sample *sample)
{
	if (!is_known(sample->total_ticks))
		return is_known(sample->span_ns) ? (double)sample->span_ns / NS_PER_TICK : NAN;
	int64_t counted_cores = 0;
	for (guint i = 1; i < loader->loads->len; i++)
		counted_cores += !isnan(g_array_index(loader->loads, struct core_load, i).busy_pct);
	return (double)sample->total_ticks / (double)(counted_cores ?: MAX(loader->recording->core_count, 1));
}

static void add_to_part(struct loader *loader, const struct cpu_sample *sample)
{
	struct cpu_recording *recording = loader->recording;
	GArray *parts = recording->parts;
	const struct capture *capture = catalog_capture(loader->catalog, sample->capture_id) ?: recording->capture;
	struct recording_part *last = parts->len ? &g_array_index(parts, struct recording_part, parts->len - 1) : NULL;
	if (last && !loader->has_broken_off && (!cpu_source_is_trace(recording->source) || capture == last->capture))
		last->interval_count++;
	else
		g_array_append_vals(parts, &(struct recording_part){ capture, recording->intervals->len, 1, NO_BOOT },
				    1);
	loader->has_broken_off = false;
}

static void add_sample(const struct cpu_sample *sample, struct span loads, void *context)
{
	struct loader *loader = context;
	struct cpu_recording *recording = loader->recording;
	count_flags(recording, sample->flags);
	loader->has_broken_off |= (sample->flags & (SAMPLE_RESTART | SAMPLE_AFTER_PAUSE)) != 0;
	if (sample->flags & SAMPLES_LEFT_OUT)
		return;
	add_to_part(loader, sample);
	unpack_core_loads(&loads, loader->loads);
	double weight = length_ticks(loader, sample);
	struct cpu_interval interval = {
		.flags = sample->flags,
		.boot_ns = sample->boot_ns,
		.elapsed_ns = advance_time(loader, sample),
		.span_ns = sample->span_ns,
		.start_ns = UNKNOWN,
		.end_ns = UNKNOWN,
		.weight = weight,
		.task_weight = is_known(sample->task_span_ns) ? (double)sample->task_span_ns / NS_PER_TICK : weight,
		.busy_pct = NAN,
		.iowait_pct = NAN,
		.speed_pct = sample->speed_pct,
		.load_average = sample->load_average,
	};
	add_core_loads(loader, &interval);
	if (loads.size)
		interval.task_loads =
			(struct span){ g_string_chunk_insert_len(recording->blobs, loads.data, (gssize)loads.size),
				       loads.size };
	g_array_append_val(recording->intervals, interval);
}

/* Samples of only tasks or frequencies lie within the intervals of /proc/stat, if there are any. */
static void measure_duration(struct cpu_recording *recording)
{
	bool has_stat = cpu_source_has_counters(recording->source) && recording->busy_pct.intervals;
	g_autoptr(GArray) spans_ns = g_array_new(false, false, sizeof(int64_t));
	for (guint i = 0; i < recording->intervals->len; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		if (!is_known(interval->span_ns) || (has_stat && isnan(interval->busy_pct)))
			continue;
		g_array_append_val(spans_ns, interval->span_ns);
		recording->duration_ns = saturating_add(known_or(recording->duration_ns, 0), interval->span_ns);
	}
	recording->period_ns = exact_percentile((void *)spans_ns->data, spans_ns->len, 50);
}

/* An interval of unknown length, such as the first screen of top, weighs as much as an average one. */
static void complete_times(struct cpu_recording *recording, bool has_times)
{
	struct cpu_interval *intervals = (void *)recording->intervals->data;
	struct weighted_mean weights = { 0 };
	struct weighted_mean task_weights = { 0 };
	for (guint i = 0; i < recording->intervals->len; i++) {
		weighted_mean_add(&weights, intervals[i].weight, 1);
		weighted_mean_add(&task_weights, intervals[i].task_weight, 1);
	}
	for (guint i = 0; i < recording->intervals->len; i++) {
		struct cpu_interval *interval = &intervals[i];
		if (!(interval->weight > 0))
			interval->weight = weights.sum > 0 ? weighted_mean_of(&weights) : 1;
		if (!(interval->task_weight > 0))
			interval->task_weight = task_weights.sum > 0 ? weighted_mean_of(&task_weights) : 1;
		recording->task_weight += interval->task_loads.size ? interval->task_weight : 0;
		interval->elapsed_ns = has_times ? interval->elapsed_ns : UNKNOWN;
	}
}

static void measure_machine(struct cpu_recording *recording)
{
	struct load_figures *figures[] = { &recording->busy_pct, &recording->busy_no_iowait_pct, &recording->iowait_pct,
					   &recording->normalised_pct, &recording->load_average };
	struct load_meter meters[G_N_ELEMENTS(figures)] = { 0 };
	for (guint i = 0; i < recording->intervals->len; i++) {
		const struct cpu_interval *at = cpu_interval_at(recording, i);
		const double values[] = { at->busy_pct,
					  at->busy_pct < at->iowait_pct ? 0 : at->busy_pct - at->iowait_pct,
					  at->iowait_pct, at->busy_pct * at->speed_pct / 100, at->load_average };
		for (size_t kind = 0; kind < G_N_ELEMENTS(figures); kind++)
			load_meter_add(&meters[kind], values[kind], at->weight);
	}
	for (size_t kind = 0; kind < G_N_ELEMENTS(figures); kind++)
		*figures[kind] = load_meter_finish(&meters[kind]);
}

static struct load_figures measure_busy(const struct cpu_recording *recording, const float *series)
{
	struct load_meter meter = { 0 };
	for (guint i = 0; i < recording->intervals->len; i++)
		load_meter_add(&meter, series[i], cpu_interval_at(recording, i)->weight);
	return load_meter_finish(&meter);
}

/* Frequencies may be read more often than /proc/stat, so one stands for no more than the time since the last. */
static struct load_figures measure_khz(const struct cpu_recording *recording, const float *series)
{
	struct load_meter meter = { 0 };
	const struct cpu_interval *last = NULL;
	for (guint i = 0; i < recording->intervals->len; i++) {
		if (isnan(series[i]))
			continue;
		const struct cpu_interval *at = cpu_interval_at(recording, i);
		double weight = at->weight;
		if (last && isnan(last->busy_pct) && at->elapsed_ns > last->elapsed_ns)
			weight = fmin(weight, (double)(at->elapsed_ns - last->elapsed_ns) / NS_PER_TICK);
		load_meter_add(&meter, series[i], weight);
		last = at;
	}
	return load_meter_finish(&meter);
}

static void begin_series(struct loader *loader, const GArray *topology)
{
	loader->core_limit =
		topology->len ? g_array_index(topology, struct core_topology, topology->len - 1).core + 1 : 0;
	loader->series = g_new0(struct core_series, (size_t)loader->core_limit + 1);
	FOR_EACH(const struct core_topology, core, topology) {
		struct core_series *series = &loader->series[core->core];
		series->busy_pct = g_array_new(false, false, sizeof(float));
		series->cluster = core->cluster >= 0 && core->cluster <= core->core ? core->cluster : NO_CLUSTER;
		if (series->cluster != NO_CLUSTER && !loader->series[series->cluster].khz) {
			loader->series[series->cluster].khz = g_array_new(false, false, sizeof(float));
			loader->series[series->cluster].lowest_limit_khz = UNKNOWN;
		}
	}
}

static void finish_cluster(struct loader *loader, const GArray *topology, int first_core)
{
	struct cpu_recording *recording = loader->recording;
	struct core_series *series = &loader->series[first_core];
	struct cpu_cluster cluster = { first_core,
				       first_core,
				       UNKNOWN,
				       .lowest_khz = NAN,
				       .lowest_limit_khz = series->lowest_limit_khz,
				       .khz_series = (float *)(void *)g_array_free(series->khz, false) };
	FOR_EACH(const struct core_topology, core, topology) {
		if (core->cluster == first_core) {
			cluster.last_core = core->core;
			cluster.max_khz = MAX(cluster.max_khz, core->max_khz);
		}
	}
	for (guint i = 0; i < recording->intervals->len; i++)
		cluster.lowest_khz = fmin(cluster.lowest_khz, cluster.khz_series[i]);
	cluster.khz = measure_khz(recording, cluster.khz_series);
	if (cluster.khz.intervals)
		g_array_append_val(recording->clusters, cluster);
	else
		g_free(cluster.khz_series);
}

static void finish_series(struct loader *loader, const GArray *topology)
{
	for (int core = 0; core < loader->core_limit; core++) {
		struct core_series *series = &loader->series[core];
		if (series->khz)
			finish_cluster(loader, topology, core);
		if (!series->busy_pct)
			continue;
		struct cpu_core result = { core,
					   .busy_series = (float *)(void *)g_array_free(series->busy_pct, false) };
		result.busy_pct = measure_busy(loader->recording, result.busy_series);
		g_array_append_val(loader->recording->cores, result);
	}
	g_free(loader->series);
}

static struct cpu_recording *load_recording(const struct catalog *catalog, const struct stored_recording *stored,
					    const struct capture *capture)
{
	struct cpu_recording *recording = g_new(struct cpu_recording, 1);
	*recording = (struct cpu_recording){
		.labels = capture->labels,
		.capture = capture,
		.name = stored->name,
		.source = stored->source,
		.core_count = stored->cores,
		.unplaced_snapshots = stored->unplaced_snapshots,
		.duration_ns = UNKNOWN,
		.intervals = g_array_new(false, false, sizeof(struct cpu_interval)),
		.parts = g_array_new(false, false, sizeof(struct recording_part)),
		.cores = g_array_new(false, false, sizeof(struct cpu_core)),
		.clusters = g_array_new(false, false, sizeof(struct cpu_cluster)),
		.tasks = g_array_new(false, false, sizeof(struct cpu_task_result)),
		.processes = g_array_new(false, false, sizeof(struct cpu_process)),
		.busiest_tasks = g_ptr_array_new(),
		.busiest_processes = g_ptr_array_new(),
		.blobs = g_string_chunk_new(1 << 12),
	};
	g_autoptr(GArray) topology = store_load_topology(catalog->store, stored->id);
	g_autoptr(GArray) loads = g_array_new(false, false, sizeof(struct core_load));
	struct loader loader = { catalog, recording, .loads = loads, .last_time_ns = UNKNOWN };
	begin_series(&loader, topology);
	store_each_cpu_sample(catalog->store, stored->id, add_sample, &loader);
	complete_times(recording, loader.elapsed_ns > 0);
	finish_series(&loader, topology);
	measure_machine(recording);
	measure_duration(recording);
	g_autoptr(GArray) tasks = store_load_cpu_tasks(catalog->store, stored->id, catalog->strings);
	measure_cpu_tasks(recording, tasks);
	return recording;
}

static void free_recording(void *data)
{
	struct cpu_recording *recording = data;
	for (guint i = 0; i < recording->cores->len; i++)
		g_free(g_array_index(recording->cores, struct cpu_core, i).busy_series);
	for (guint i = 0; i < recording->clusters->len; i++)
		g_free(g_array_index(recording->clusters, struct cpu_cluster, i).khz_series);
	g_array_unref(recording->intervals);
	g_array_unref(recording->parts);
	g_array_unref(recording->cores);
	g_array_unref(recording->clusters);
	g_array_unref(recording->tasks);
	g_array_unref(recording->processes);
	g_ptr_array_unref(recording->busiest_tasks);
	g_ptr_array_unref(recording->busiest_processes);
	g_string_chunk_free(recording->blobs);
	g_free(recording);
}

static int by_labels(const void *first, const void *second)
{
	const struct cpu_recording *a = *(struct cpu_recording *const *)first;
	const struct cpu_recording *b = *(struct cpu_recording *const *)second;
	return labels_compare(&a->labels, &b->labels) ?: compare_i64(a->source, b->source) ?: name_compare(a->name, b->name);
}

GPtrArray *cpu_recordings_load(const struct catalog *catalog)
{
	GPtrArray *recordings = g_ptr_array_new_with_free_func(free_recording);
	g_autoptr(GArray) stored = g_array_new(false, false, sizeof(struct stored_recording));
	FOR_EACH(const struct run, run, catalog->runs)
		store_load_recordings(catalog->store, run->id, catalog->strings, stored);
	FOR_EACH(const struct stored_recording, found, stored) {
		const struct capture *capture = catalog_capture(catalog, found->capture_id);
		if (!capture || !selection_allows_place(catalog->selection, &capture->labels))
			continue;
		struct cpu_recording *recording = load_recording(catalog, found, capture);
		align_recording(recording, catalog);
		g_ptr_array_add(recordings, recording);
	}
	g_ptr_array_sort(recordings, by_labels);
	return recordings;
}
