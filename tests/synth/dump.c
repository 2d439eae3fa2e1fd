/* The text that the synthetic phone prints. */
#include "analyzer/rules/jank/device_math.h"
#include "tests/synth/phone.h"

static void print_counter(GString *text, const struct profile *profile, enum counter counter)
{
	int64_t count = profile->counters[counter];
	int64_t total = profile->counters[COUNTER_TOTAL];
	if (!is_known(count))
		return;
	g_string_append_printf(text, "%s: %" PRId64, counter_infos[counter].printed, count);
	if (counter == COUNTER_JANKY || counter == COUNTER_JANKY_LEGACY)
		g_string_append_printf(text, " (%.2f%%)", total ? device_janky_percent(count, total) : 0);
	g_string_append_c(text, '\n');
}

static void print_percentiles(GString *text, const struct profile *profile, enum histogram_kind kind,
			      enum jank_model model)
{
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		g_string_append_printf(text, "%dth %spercentile: %" PRId64 "ms\n", percentile_infos[i].percent,
				       kind == HISTOGRAM_GPU ? "gpu " : "",
				       device_percentile_ms(profile, kind, model, percentile_infos[i].percent));
}

static void print_histogram(GString *text, const struct profile *profile, enum histogram_kind kind)
{
	g_string_append(text, kind == HISTOGRAM_GPU ? "GPU HISTOGRAM:" : "HISTOGRAM:");
	for (int bucket = 0; bucket < bucket_scales[kind].count; bucket++)
		g_string_append_printf(text, " %dms=%" PRId64, bucket_scales[kind].label_ms(bucket),
				       profile->histograms[kind].frames[bucket]);
	g_string_append_c(text, '\n');
}

static void print_figures(GString *text, const struct profile *profile, enum jank_model model)
{
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++) {
		if (counter == COUNTER_MISSED_VSYNC)
			print_percentiles(text, profile, HISTOGRAM_FRAME, model);
		print_counter(text, profile, counter);
	}
	print_histogram(text, profile, HISTOGRAM_FRAME);
	if (profile->histograms[HISTOGRAM_GPU].known) {
		print_percentiles(text, profile, HISTOGRAM_GPU, model);
		print_histogram(text, profile, HISTOGRAM_GPU);
	}
}

/* The cells are kept in the device's order, but for the two that make up the key. */
static int cell_of_column(int column)
{
	if (column < 2)
		return CELL_FLAGS + column;
	if (column == 2)
		return CELL_INTENDED_VSYNC;
	return column < CELL_SYNC_QUEUED ? column + 1 : column == CELL_SYNC_QUEUED ? CELL_SYNC_START : column;
}

static void print_header(GString *text, const struct frame *any)
{
	for (int column = 0; column < FRAMESTATS_CELL_COUNT; column++) {
		int cell = cell_of_column(column);
		/* Android 14 names these two in the wrong order. */
		int named = cell == CELL_FRAME_START_TIME ? CELL_FRAME_INTERVAL
			    : cell == CELL_FRAME_INTERVAL ? CELL_FRAME_START_TIME
							  : cell;
		if (is_known(any->cells[cell]))
			g_string_append_printf(text, "%s,", framestats_kind.cells[named].header);
	}
	g_string_append_c(text, '\n');
}

static void print_row(GString *text, const struct frame *frame)
{
	for (int column = 0; column < FRAMESTATS_CELL_COUNT; column++) {
		char cell[24];
		if (is_known(frame->cells[cell_of_column(column)]))
			g_string_append_len(
				text, cell,
				g_snprintf(cell, sizeof cell, "%" PRId64 ",", frame->cells[cell_of_column(column)]));
	}
	g_string_append_c(text, '\n');
}

static void print_table(GString *text, const struct phone *phone, bool is_last_pending)
{
	g_string_append(text, "\n---PROFILEDATA---\n");
	print_header(text, &phone->ring[0]);
	for (int64_t i = MAX(phone->ring_frames - FRAMESTATS_RING_SIZE, 0); i < phone->ring_frames; i++) {
		struct frame frame = phone->ring[i % FRAMESTATS_RING_SIZE];
		if (is_last_pending && i + 1 == phone->ring_frames)
			frame.cells[CELL_FRAME_COMPLETED] = frame.cells[CELL_GPU_COMPLETED] = 0;
		print_row(text, &frame);
	}
	g_string_append(text, "---PROFILEDATA---\n");
}

void phone_dump(const struct phone *phone, enum dump_form form, GString *text)
{
	const struct phone_setup *setup = &phone->setup;
	bool is_last_pending =
		form == DUMP_WITH_PENDING_ROW && phone->plan.model >= MODEL_ANDROID_12 && phone->ring_frames;
	const struct profile *profile = is_last_pending ? &phone->profile_before_last_frame : &phone->profile;
	int64_t uptime_ms = phone->now_ns / NS_PER_MS + 1;
	g_string_append_printf(text,
			       "Applications Graphics Acceleration Info:\nUptime: %" PRId64 " Realtime: %" PRId64 "\n\n"
			       "** Graphics info for pid %" PRId64 " [%s] **\n\nStats since: %" PRId64 "ns\n",
			       uptime_ms, uptime_ms + setup->slept_ms, setup->pid, setup->package,
			       phone->stats_since_ns);
	print_figures(text, profile, phone->plan.model);

	g_autofree char *window = g_strdup_printf("%s/%s.MainActivity", setup->package, setup->package);
	g_autofree char *title =
		g_strdup_printf("%s/android.view.ViewRootImpl@%x", window, (unsigned)(setup->pid * 40503 + 0x5000000));
	g_string_append_printf(text, "\nPipeline=Skia (OpenGL)\n\nProfile data in ms:\n\n\t%s (visibility=0)\n", title);
	if (form != DUMP_SUMMARY && phone->frames_drawn) {
		g_string_append_printf(text, "Window: %s\nStats since: %" PRId64 "ns\n", window,
				       phone->stats_since_ns - 2000);
		print_figures(text, profile, phone->plan.model);
		print_table(text, phone, is_last_pending);
	}
	g_string_append_printf(text, "\nView hierarchy:\n\n  %s\n  212 views, 388.41 kB of render nodes\n\n", title);
}

void phone_dump_graphicsstats(const struct phone *phone, int64_t version_code, int64_t start_unix_ms,
			      int64_t end_unix_ms, GString *text)
{
	struct profile profile = phone->profile;
	profile.counters[COUNTER_JANKY_LEGACY] = profile.counters[COUNTER_MISSED_DEADLINE_LEGACY] = UNKNOWN;
	g_string_append_printf(
		text, "\nPackage: %s\nVersion: %" PRId64 "\nStats since: %" PRId64 "ns\nStats end: %" PRId64 "ns\n",
		phone->setup.package, version_code, start_unix_ms, end_unix_ms);
	print_figures(text, &profile, phone->plan.model);
}
