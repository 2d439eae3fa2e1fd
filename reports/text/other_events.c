#include "reports/text/other_events.h"

#include "reports/page/table.h"
#include "reports/text/stalls.h"
#include "reports/wording/events.h"

#include <math.h>

static struct phrase highest_phrase(enum event_kind kind, double value)
{
	if (isnan(value))
		return phrase_printf("%s", "");
	if (strcmp(event_kinds[kind].unit, "ms") == 0)
		return phrase_duration((int64_t)(value * (double)NS_PER_MS));
	return strcmp(event_kinds[kind].unit, "kB") == 0 ? phrase_printf("%.0f MB", value / 1024)
							 : phrase_printf("%g %s", value, event_kinds[kind].unit);
}

static void add_kind_row(struct table *table, const struct device_events *device, enum event_kind kind)
{
	const struct kind_summary *summary = &device->kinds[kind];
	g_autofree char *process = process_or_pid(summary->process, summary->pid);
	bool is_component = summary->name && strchr(summary->name, '/');
	g_autofree char *method = summary->name ? method_in_short(summary->name) : NULL;
	g_autofree char *where = is_component ? g_strdup(summary->name) : g_strjoin(", ", process, method, NULL);
	struct phrase kills = device->visible_kills ? phrase_printf("%s of apps or services in use",
								    phrase_count(device->visible_kills).text)
						    : phrase_printf("only cached apps, which is routine");
	table_cell(table, phrase_printf("%s%s", event_kinds[kind].title,
					event_kinds[kind].role == EVENT_ROLE_WAIT ? ", main thread" : "")
				  .text);
	table_cell(table, phrase_count(summary->count).text);
	table_cell(table, highest_phrase(kind, summary->highest).text);
	table_cell(table, kind == EVENT_LOW_MEMORY_KILL ? kills.text : where);
}

/* Kills come first, as they may be the cause of the rest; then the longest; then what has no length. */
static double weight_of(const struct device_events *device, enum event_kind kind)
{
	if (kind == EVENT_LOW_MEMORY_KILL)
		return INFINITY;
	return g_strcmp0(event_kinds[kind].unit, "ms") == 0 ? device->kinds[kind].highest : -1;
}

static int by_weight(const void *a, const void *b, void *device)
{
	double a_weight = weight_of(device, *(const enum event_kind *)a);
	double b_weight = weight_of(device, *(const enum event_kind *)b);
	return (a_weight < b_weight) - (a_weight > b_weight);
}

static void write_kinds(const struct page *page, const struct device_events *device)
{
	g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(enum event_kind));
	for (enum event_kind kind = 0; kind < EVENT_KIND_COUNT; kind++)
		if (device->kinds[kind].count)
			g_array_append_val(kinds, kind);
	g_array_sort_with_data(kinds, by_weight, (void *)device);
	AUTO_FREE(table) table = table_new();
	table_column(table, "Event", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Count", "Highest", NULL);
	table_column(table, "Of", ALIGN_LEFT);
	for (guint i = 0; i < kinds->len; i++)
		add_kind_row(table, device, g_array_index(kinds, enum event_kind, i));
	table_write(table, page, PAGE_INDENT);
	if (!kinds->len && !device->vr->len)
		page_paragraph(
			page, PAGE_INDENT,
			"%s, none known to have held up a main thread; `gfxreport export --events FILE` lists them.",
			phrase_plural(device->event_count, "wait").text);
}

static void write_vr(const struct page *page, const GArray *all)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "VR app", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Seconds", "Mean FPS", "Worst second", "Stale frames", "Seconds loading",
		      NULL);
	FOR_EACH(const struct vr_summary, vr, all) {
		g_autofree char *app = process_or_pid(vr->package, vr->pid);
		struct phrase rate =
			vr->refresh_hz > 0 ? phrase_printf(" of %" PRId64, vr->refresh_hz) : phrase_printf("%s", "");
		table_cell(table, app);
		table_cell(table, phrase_count(vr->seconds).text);
		table_cell(table, phrase_decimal(vr->seconds ? vr->fps_sum / (double)vr->seconds : NAN, 1).text);
		table_cell(table, vr->seconds ? phrase_printf("%.0f%s", vr->lowest_fps, rate.text).text : NULL);
		table_cell(table, phrase_count(vr->stale_frames).text);
		table_cell(table, vr->loading_seconds ? phrase_count(vr->loading_seconds).text : NULL);
	}
	table_write(table, page, PAGE_INDENT);
}

static bool has_other_events(const struct device_events *device)
{
	bool has_any = device->vr->len || (device->event_count && !device->stalls.count);
	for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
		has_any |= device->kinds[kind].count > 0;
	return has_any;
}

bool write_other_events_text(const struct page *page, const struct report *report, bool follows_text)
{
	FOR_EACH_POINTER(const struct device_events, device, report->devices) {
		if (!has_other_events(device))
			continue;
		const char *separator = page_separator(page);
		if (follows_text)
			page_blank_line(page);
		follows_text = true;
		page_heading(page, "%s%s%s%srun %s", device->stalls.count ? "Other events" : "Events", separator,
			     device->device ?: "", device->device ? separator : "", device->run->name);
		write_vr(page, device->vr);
		write_kinds(page, device);
	}
	return follows_text;
}
