#include "reports/text/devices.h"

#include "reports/text/stalls.h"
#include "reports/wording/events.h"
#include "reports/wording/frames.h"

#include <math.h>

#define KB_PER_GB (1024.0 * 1024)

G_GNUC_PRINTF(2, 3) static void add_part(GPtrArray *parts, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_ptr_array_add(parts, g_strdup_vprintf(format, arguments));
	va_end(arguments);
}

static void write_heading(const struct page *page, const struct device_events *device)
{
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	if (device->model || (!device->android_release && !device->bugreport))
		add_part(parts, "%s", device->model ?: "Stalls");
	if (device->android_release)
		add_part(parts, "Android %s", device->android_release);
	if (device->bugreport)
		add_part(parts, "%s of %s",
			 device->bugreport_count > 1
				 ? phrase_printf("%s, the latest",
						 phrase_plural(device->bugreport_count, "bugreport").text)
					   .text
				 : "bugreport",
			 local_time_phrase(device->report_time, TO_THE_MINUTE).text);
	if (device->device)
		add_part(parts, "%s", device->device);
	add_part(parts, "run %s", device->run->name);
	g_autofree char *heading = join_texts(page_separator(page), parts);
	page_heading(page, "%s", heading);
}

static void add_heat(GPtrArray *parts, const double *state)
{
	static const char *const levels[] = { "not throttled",     "light throttling",    "moderate throttling",
					      "severe throttling", "critical throttling", "thermal emergency",
					      "thermal shutdown" };
	static const struct {
		enum state_figure figure;
		const char *name;
	} sensors[] = { { STATE_SKIN_TEMPERATURE, "skin" },
			{ STATE_CPU_TEMPERATURE, "CPU" },
			{ STATE_BATTERY_TEMPERATURE, "battery" } };
	if (state[STATE_THERMAL_STATUS] >= 0 && state[STATE_THERMAL_STATUS] <= state_figures[STATE_THERMAL_STATUS].most)
		add_part(parts, "%s", levels[(int)state[STATE_THERMAL_STATUS]]);
	for (size_t i = 0; i < G_N_ELEMENTS(sensors); i++)
		if (!isnan(state[sensors[i].figure]))
			add_part(parts, "%s %.0f\u00b0C", sensors[i].name, state[sensors[i].figure]);
}

static void write_state(const struct page *page, const struct device_events *device)
{
	static const char *const pressures[] = {
		[STATE_CPU_PRESSURE] = "a CPU", [STATE_MEMORY_PRESSURE] = "memory", [STATE_IO_PRESSURE] = "storage"
	};
	const double *state = device->state;
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	if (!isnan(state[STATE_REFRESH_RATE]))
		add_part(parts, "%.0f Hz", state[STATE_REFRESH_RATE]);
	if (!isnan(state[STATE_MEMORY_TOTAL] + state[STATE_MEMORY_AVAILABLE]))
		add_part(parts, "%.1f of %.1f GB of memory available", state[STATE_MEMORY_AVAILABLE] / KB_PER_GB,
			 state[STATE_MEMORY_TOTAL] / KB_PER_GB);
	else if (!isnan(state[STATE_MEMORY_TOTAL]))
		add_part(parts, "%.1f GB of memory", state[STATE_MEMORY_TOTAL] / KB_PER_GB);
	add_heat(parts, state);
	if (!isnan(state[STATE_BATTERY_SAVER]))
		add_part(parts, "battery saver %s", state[STATE_BATTERY_SAVER] > 0 ? "on" : "off");
	for (int figure = STATE_CPU_PRESSURE; figure <= STATE_IO_PRESSURE; figure++)
		if (state[figure] >= NOTABLE_PRESSURE_PCT)
			add_part(parts, "tasks waiting for %s %.0f%% of the time", pressures[figure], state[figure]);
	g_autofree char *text = join_texts(", ", parts);
	if (parts->len)
		page_paragraph(page, PAGE_INDENT, "When the %s was taken: %s.", device->bugreport ? "report" : "dump",
			       text);
}

static char *coverage_text(const GArray *logs)
{
	g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
	for (guint i = 0; i < logs->len; i++) {
		const struct log_coverage *log = &g_array_index(logs, struct log_coverage, i);
		struct phrase last = local_time_phrase(log->last, TO_THE_MINUTE);
		bool is_one_day = log->first.local_ms / MS_PER_DAY == log->last.local_ms / MS_PER_DAY;
		int64_t length_ms = MIN(log->last.local_ms - log->first.local_ms, PLAUSIBLE_LIMIT / NS_PER_MS);
		const char *verb = !is_known(log->capture_id) ? " in several files, perhaps with gaps, lies between "
				   : i                        ? " "
							      : " covers ";
		struct phrase length = phrase_printf(" (%s)", phrase_duration(length_ms * NS_PER_MS).text);
		add_part(parts, "%s %s%s%s %s %s%s", i ? "the" : "The", log->name, verb,
			 local_time_phrase(log->first, TO_THE_MINUTE).text, is_known(log->capture_id) ? "to" : "and",
			 is_one_day ? strrchr(last.text, ' ') + 1 : last.text,
			 is_known(log->capture_id) && length_ms ? length.text : "");
	}
	return join_texts("; ", parts);
}

static void write_stalls(const struct page *page, const struct report *report, const struct device_events *device)
{
	g_autofree char *coverage = coverage_text(device->logs);
	bool is_selected = report->request.selection->patterns[LABEL_PACKAGE] != NULL;
	if (device->stalls.count) {
		write_stalls_text(page, report->catalog, &device->stalls, report->request.has_detail);
		page_paragraph(page, PAGE_INDENT, "%s%s", coverage, *coverage ? "." : "");
	} else if (*coverage) {
		page_paragraph(page, 0, "No stall or ANR%s was logged. %s.", is_selected ? " of the selected apps" : "",
			       coverage);
	} else if (device->bugreport) {
		page_paragraph(
			page, 0,
			"No stall or ANR%s was found, but this bugreport has no log, which is where most would show.",
			is_selected ? " of the selected apps" : "");
	}
}

bool write_devices_text(const struct page *page, const struct report *report)
{
	bool has_written = false;
	FOR_EACH_POINTER(const struct device_events, device, report->devices) {
		if (!device->bugreport && !device->stalls.count && !(device->event_count && device->logs->len))
			continue;
		if (has_written)
			page_blank_line(page);
		write_heading(page, device);
		write_state(page, device);
		write_stalls(page, report, device);
		has_written = true;
	}
	return has_written;
}
