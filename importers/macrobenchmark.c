/*
 * Jetpack Macrobenchmark's results. A test becomes a scenario, and each element of `runs` an iteration, numbered from
 * 0 as its traces are. The file names no package, refresh rate or time.
 *
 *	{"context": {"build": {"model": "Pixel 8", "version": {"sdk": 34}}},
 *	 "benchmarks": [{"name": "scroll", "className": "com.example.FeedBenchmark",
 *		"metrics": {"timeToInitialDisplayMs": {"runs": [311.2, 298.0]}},
 *		"sampledMetrics": {"frameDurationCpuMs": {"runs": [[4.1, 3.9], [4.4, 12.0]]},
 *				   "frameOverrunMs": {"runs": [[-9.0, -9.3], [-8.1, 1.2]]}}}]}
 */
#include "importers/macrobenchmark.h"

#include "analyzer/base/phrase.h"
#include "analyzer/model/failure_warning.h"
#include "analyzer/model/kinds/macrobenchmark.h"
#include "importers/bounded_json.h"
#include "importers/device_facts.h"

#include <math.h>

/* The names of a sampled metric: today's, and then that of the first releases. */
static const char *const duration_names[] = { "frameDurationCpuMs", "frameCpuTimeMs" };
static const char *const overrun_names[] = { "frameOverrunMs", "frameNegativeSlackMs" };

enum {
	MAX_ITERATIONS = 10000,
	MAX_NAME_BYTES = 1024,
};

struct test {
	struct sink *sink;
	const char *scenario;
	json_t *metrics;
	json_t *sampled_metrics;
	const json_t *durations; /* this and the next are the `runs` of a sampled metric, or NULL */
	const json_t *overruns;
	GArray *frames;
	int64_t bad_values;
	int64_t unpaired_iterations;
};

static bool sniff(struct span head)
{
	while (head.size && g_ascii_isspace(head.data[0]))
		head = span_from(head, 1);
	return span_starts_with(head, "{") &&
	       (span_contains(head, "\"benchmarks\"") || span_contains(head, "\"cpuCoreCount\""));
}

/* Returns the string under the key, or NULL if it is missing, empty or too long for a name. */
static const char *name_at(const json_t *object, const char *key)
{
	const json_t *value = json_object_get(object, key);
	size_t length = json_string_length(value);
	return length && length <= MAX_NAME_BYTES ? json_string_value(value) : NULL;
}

static void read_device(const json_t *context, struct sink *sink)
{
	const json_t *build = json_object_get(context, "build");
	if (name_at(build, "fingerprint"))
		sink_fact(sink, FACT_FINGERPRINT, name_at(build, "fingerprint"));
	if (name_at(build, "model"))
		sink_fact(sink, FACT_DEVICE_MODEL, name_at(build, "model"));
	double sdk = json_number_value(json_object_get(json_object_get(build, "version"), "sdk"));
	send_android_sdk((int64_t)CLAMP(sdk, 0, INT32_MAX), sink);
}

static const char *unit_of(const char *metric_name)
{
	static const char *const units[][2] = {
		{ "Ms", "ms" },     { "Ns", "ns" }, { "Us", "us" },   { "Kb", "kB" },
		{ "Percent", "%" }, { "Uw", "uW" }, { "Uws", "uWs" }, { "Mah", "mAh" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
		if (g_str_has_suffix(metric_name, units[i][0]))
			return units[i][1];
	return NULL;
}

static json_t *runs_of(const json_t *metric)
{
	return json_object_get(metric, "runs");
}

static const json_t *runs_named(const json_t *metrics, const char *const names[2])
{
	const json_t *runs = runs_of(json_object_get(metrics, names[0]));
	return json_array_size(runs) ? runs : runs_of(json_object_get(metrics, names[1]));
}

static int64_t ns_of(const json_t *value_ms)
{
	double ns = json_number_value(value_ms) * (double)NS_PER_MS;
	return json_is_number(value_ms) && fabs(ns) < (double)PLAUSIBLE_LIMIT ? llround(ns) : UNKNOWN;
}

static void send_frames(struct test *test)
{
	struct frame_dump dump = {
		.kind = &macrobenchmark_kind,
		.subject.pid = UNKNOWN,
		.line = UNKNOWN,
		.uptime_ms = UNKNOWN,
		.is_positional = true,
		.frames = (void *)test->frames->data,
		.frame_count = test->frames->len,
	};
	if (dump.frame_count)
		sink_put(test->sink, &dump);
	g_array_set_size(test->frames, 0);
}

static void read_frames(struct test *test, size_t iteration)
{
	const json_t *durations = json_array_get(test->durations, iteration);
	const json_t *overruns = json_array_get(test->overruns, iteration);
	test->bad_values += durations && !json_is_array(durations);
	if (test->overruns && json_array_size(overruns) != json_array_size(durations)) {
		test->unpaired_iterations++;
		overruns = NULL;
	}
	for (size_t i = 0; i < json_array_size(durations); i++) {
		struct frame frame;
		frame_init(&frame);
		frame.cells[CELL_BENCHMARK_POSITION] = (int64_t)i;
		frame.cells[CELL_BENCHMARK_UNUSED] = 0;
		frame.cells[CELL_BENCHMARK_CPU_TIME] = ns_of(json_array_get(durations, i));
		frame.cells[CELL_BENCHMARK_OVERRUN] = ns_of(json_array_get(overruns, i));
		test->bad_values += overruns && !is_known(frame.cells[CELL_BENCHMARK_OVERRUN]);
		if (frame.cells[CELL_BENCHMARK_CPU_TIME] < 0)
			test->bad_values++;
		else
			g_array_append_val(test->frames, frame);
		if (test->frames->len == MAX_DUMP_FRAMES)
			send_frames(test);
	}
	send_frames(test);
}

/* Drops each metric once its runs are used up, so that one long metric does not multiply the cost of the others. */
static void read_measurements(struct test *test, size_t iteration)
{
	const char *name;
	json_t *metric;
	void *next;
	json_object_foreach_safe(test->metrics, next, name, metric)
	{
		const json_t *value = json_array_get(runs_of(metric), iteration);
		if (!value)
			json_object_del(test->metrics, name);
		else if (json_is_number(value) && strlen(name) <= MAX_NAME_BYTES)
			sink_put(test->sink,
				 &(struct measurement){ NULL, name, json_number_value(value), unit_of(name) });
		else
			test->bad_values++;
	}
}

static void warn_of_no_runs(const struct test *test, const char *name)
{
	sink_warn(test->sink, UNKNOWN,
		  "%s: skipped %s, which has no `runs`; its summary alone cannot be pooled or compared", test->scenario,
		  name);
}

/* Counts by the arrays, since `repeatIterations` can contradict them. Reports each metric that will not be read. */
static size_t count_iterations(const struct test *test)
{
	size_t count = MAX(json_array_size(test->durations), json_array_size(test->overruns));
	const char *name;
	json_t *metric;
	json_object_foreach(test->metrics, name, metric)
	{
		count = MAX(count, json_array_size(runs_of(metric)));
		if (!json_array_size(runs_of(metric)))
			warn_of_no_runs(test, name);
	}
	json_object_foreach(test->sampled_metrics, name, metric)
	{
		const json_t *runs = runs_of(metric);
		if (!json_array_size(runs))
			warn_of_no_runs(test, name);
		else if (!test->durations && runs == runs_named(test->sampled_metrics, overrun_names))
			sink_warn(test->sink, UNKNOWN, "%s: skipped %s, since no %s gives its frames", test->scenario,
				  name, duration_names[0]);
		else if (runs != test->durations && runs != test->overruns)
			sink_note(test->sink, UNKNOWN, "%s: skipped the sampled metric %s", test->scenario, name);
	}
	return count;
}

/* Returns false if the test has no runs. */
static bool read_test(const json_t *benchmark, const char *scenario, struct sink *sink)
{
	g_autoptr(GArray) frames = g_array_new(false, false, sizeof(struct frame));
	struct test test = { sink, scenario, json_object_get(benchmark, "metrics"),
			     json_object_get(benchmark, "sampledMetrics"), .frames = frames };
	test.durations = runs_named(test.sampled_metrics, duration_names);
	test.overruns = test.durations ? runs_named(test.sampled_metrics, overrun_names) : NULL;
	size_t iterations = count_iterations(&test);
	if (iterations > MAX_ITERATIONS)
		sink_warn(sink, UNKNOWN, "%s: read only the first %d of %zu iterations", scenario, MAX_ITERATIONS,
			  iterations);
	for (size_t i = 0; i < MIN(iterations, MAX_ITERATIONS); i++) {
		sink_capture(sink, scenario, phrase_printf("%zu", i).text);
		read_measurements(&test, i);
		read_frames(&test, i);
	}
	if (test.bad_values)
		sink_warn(sink, UNKNOWN, "%s: skipped %s in `runs` that no measurement can have", scenario,
			  phrase_plural(test.bad_values, "value").text);
	if (test.unpaired_iterations)
		sink_warn(sink, UNKNOWN, "%s: %s and %s differ in length in %s, whose overruns were left out", scenario,
			  overrun_names[0], duration_names[0],
			  phrase_plural(test.unpaired_iterations, "iteration").text);
	double sleep_s = json_number_value(json_object_get(benchmark, "thermalThrottleSleepSeconds"));
	if (sleep_s > 0) {
		sink_warn(sink, UNKNOWN, "%s: the phone was hot, and the test waited %g s for it to cool", scenario,
			  sleep_s);
		sink_fact(sink, FACT_COOLED_FOR_TEST, scenario);
	}
	return iterations > 0;
}

static const char *name_of_test(const json_t *benchmark)
{
	return name_at(benchmark, "name") ?: "unnamed";
}

static unsigned count_use(GHashTable *uses, const char *name)
{
	unsigned count = GPOINTER_TO_UINT(g_hash_table_lookup(uses, name)) + 1;
	g_hash_table_insert(uses, g_strdup(name), GUINT_TO_POINTER(count));
	return count;
}

/* Tests that share a name are told apart by their class, and failing that by a number. */
static char *scenario_of(const json_t *benchmark, GHashTable *name_uses, GHashTable *scenario_uses)
{
	const char *name = name_of_test(benchmark);
	const char *class_name = name_at(benchmark, "className");
	bool is_shared = GPOINTER_TO_UINT(g_hash_table_lookup(name_uses, name)) > 1;
	g_autofree char *scenario = is_shared && class_name ? g_strconcat(class_name, ".", name, NULL) : g_strdup(name);
	unsigned use = count_use(scenario_uses, scenario);
	return use > 1 ? g_strdup_printf("%s#%u", scenario, use) : g_steal_pointer(&scenario);
}

static void note_profiler_outputs(const json_t *benchmarks, struct sink *sink)
{
	size_t outputs = 0;
	for (size_t i = 0; i < json_array_size(benchmarks); i++)
		outputs += json_array_size(json_object_get(json_array_get(benchmarks, i), "profilerOutputs"));
	if (outputs)
		sink_note(sink, UNKNOWN, "`profilerOutputs` names %s; a trace is read only if it is imported too",
			  phrase_plural((int64_t)outputs, "file").text);
}

static void read_file(struct reader *reader, struct sink *sink)
{
	json_auto_t *root = read_bounded_json(reader, sink);
	const json_t *benchmarks = json_object_get(root, "benchmarks");
	if (!json_is_array(benchmarks))
		return;
	sink_format(sink, "macrobenchmark");
	read_device(json_object_get(root, "context"), sink);
	if (!json_array_size(benchmarks))
		warn_no_test_finished(sink);
	note_profiler_outputs(benchmarks, sink);

	g_autoptr(GHashTable) name_uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	g_autoptr(GHashTable) scenario_uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (size_t i = 0; i < json_array_size(benchmarks); i++)
		count_use(name_uses, name_of_test(json_array_get(benchmarks, i)));
	int64_t empty_tests = 0;
	g_autofree char *first_empty = NULL;
	for (size_t i = 0; i < json_array_size(benchmarks); i++) {
		g_autofree char *scenario = scenario_of(json_array_get(benchmarks, i), name_uses, scenario_uses);
		if (!read_test(json_array_get(benchmarks, i), scenario, sink) && !empty_tests++)
			first_empty = g_steal_pointer(&scenario);
	}
	if (empty_tests)
		warn_tests_unfinished(sink, empty_tests, first_empty);
}

const struct file_importer macrobenchmark_importer = { sniff, read_file, .is_text = true, .memory_per_byte = 10 };
