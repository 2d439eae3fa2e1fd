#include "reports/text/stalls.h"

#include "analyzer/rules/events/details.h"
#include "reports/page/table.h"
#include "reports/wording/events.h"
#include "reports/wording/frames.h"

enum {
	SHOWN_GROUPS = 5,
	MAX_METHOD_WIDTH = 44,
};

char *process_or_pid(const char *process, int64_t pid)
{
	return process         ? g_strdup(process)
	       : is_known(pid) ? g_strdup_printf("pid %" PRId64, pid)
			       : g_strdup("unknown app");
}

char *method_in_short(const char *name)
{
	const char *start = name;
	while (start && g_ascii_islower(*start))
		start = strchr(start, '.') ? strchr(start, '.') + 1 : NULL;
	return text_shortened(start && *start ? start : name, MAX_METHOD_WIDTH);
}

static struct phrase length_phrase(const struct stall *stall)
{
	if (!is_known(stall->duration_ns))
		return phrase_printf("unknown");
	return phrase_printf("%s%s",
			     stall->is_at_least           ? "at least "
			     : stall->is_interval_assumed ? "about "
							  : "",
			     phrase_duration(stall->duration_ns).text);
}

static struct phrase sign_phrase(const struct stall *stall, const json_t *anr)
{
	const char *reason = details_text(anr, DETAIL_REASON);
	if (stall->counts[EVENT_ANR])
		return reason && strcmp(reason, "other") != 0 ? phrase_printf("ANR, %s", reason) : phrase_printf("ANR");
	return stall->skipped_frames ? phrase_printf("%s skipped", phrase_plural(stall->skipped_frames, "frame").text)
				     : phrase_printf("long frame");
}

static char *where_text(const struct stall *stall, const json_t *anr)
{
	g_autofree char *method = stall->method ? method_in_short(stall->method) : NULL;
	if (method)
		return stall->method_from == EVENT_ANR
			       ? g_strdup(method)
			       : g_strdup_printf("%s (%s)", method, event_kinds[stall->method_from].title);
	if (stall->counts[EVENT_ANR])
		return g_strdup(details_text(anr, DETAIL_TOP_FRAME) ? "idle when sampled" : "no stack was kept");
	if (stall->is_off_main_thread)
		return g_strdup("not on the main thread");
	if (g_strcmp0(stall->stage, "delay") == 0)
		return g_strdup("in work before the frame");
	return stall->stage ? g_strdup_printf("in %s", stage_description(stall->stage)) : NULL;
}

static void add_group_row(struct table *table, const struct stall_group *group)
{
	const struct stall *stall = group->longest;
	json_auto_t *anr = details_parse(stall->anr_details);
	g_autofree char *app = process_or_pid(stall->package, stall->pid);
	g_autofree char *where = where_text(stall, anr);
	struct log_time latest = stall_time(&group->latest);
	table_cell(table, app);
	table_cell(table, phrase_count(group->count).text);
	table_cell(table, length_phrase(stall).text);
	table_cell(table, sign_phrase(stall, anr).text);
	table_cell(table, is_known(latest.local_ms) ? local_time_phrase(latest, TO_THE_MINUTE).text : NULL);
	table_cell(table, where);
}

static void append_lock_owner(GString *text, const json_t *anr)
{
	const json_t *owners = json_object_get(anr, DETAIL_LOCK_OWNERS);
	const json_t *last = json_array_get(owners, json_array_size(owners) - 1);
	const char *frame = details_text(last, DETAIL_APP_FRAME) ?: details_text(last, DETAIL_TOP_FRAME);
	bool is_deadlock = json_is_true(json_object_get(anr, DETAIL_IS_DEADLOCK));
	g_string_append_printf(text, " The lock %s thread \"%s\"%s%s%s",
			       json_array_size(owners) > 1 ? "leads through other locks to" : "was held by",
			       details_text(last, DETAIL_THREAD), frame ? ", in " : "", frame ?: "",
			       is_deadlock ? ", which was waiting in turn: a deadlock. Take those locks in one order."
					   : ". Shorten what that thread does while it holds the lock.");
}

static const char *activity_of(const char *state, const char *top_frame)
{
	if (g_str_has_prefix(top_frame, "android.os.BinderProxy.transact"))
		return "waiting for another process";
	if (g_ascii_strcasecmp(state, "Blocked") == 0 || g_ascii_strcasecmp(state, "Monitor") == 0)
		return "waiting for a lock";
	if (g_ascii_strcasecmp(state, "Runnable") == 0)
		return "computing";
	if (g_ascii_strcasecmp(state, "Native") == 0)
		return "in native code or I/O";
	if (g_ascii_strcasecmp(state, "Sleeping") == 0)
		return "sleeping";
	return strstr(state, "Waiting") ? "waiting" : "stopped";
}

static void append_stack(GString *text, const json_t *anr)
{
	const char *top_frame = details_text(anr, DETAIL_TOP_FRAME);
	const char *app_frame = details_text(anr, DETAIL_APP_FRAME);
	if (json_is_true(json_object_get(anr, DETAIL_IS_IDLE))) {
		g_string_append(text, "the main thread was idle when it was sampled, so no method is to blame: the "
				      "hang was over, or the cause lay elsewhere.");
		return;
	}
	g_string_append_printf(text, "the main thread was %s, at %s",
			       activity_of(details_text(anr, DETAIL_STATE) ?: "", top_frame), top_frame);
	if (app_frame && strcmp(app_frame, top_frame) != 0)
		g_string_append_printf(text, ", called from %s", app_frame);
	g_string_append(text, app_frame ? "." : ", with none of the app's code on its stack.");
	if (json_object_get(anr, DETAIL_LOCK_OWNERS))
		append_lock_owner(text, anr);
	else if (app_frame)
		g_string_append(text, " Move that work off the main thread.");
}

static void append_pressure(GString *text, const json_t *anr)
{
	static const char *const resources[][2] = { { DETAIL_CPU_PRESSURE, "a CPU" },
						    { DETAIL_MEMORY_PRESSURE, "memory" },
						    { DETAIL_IO_PRESSURE, "storage" } };
	for (size_t i = 0; i < G_N_ELEMENTS(resources); i++) {
		double percent = json_number_value(json_object_get(anr, resources[i][0]));
		if (percent >= NOTABLE_PRESSURE_PCT)
			g_string_append_printf(text, " Some task was waiting for %s in %.0f%% of the 10 s before.",
					       resources[i][1], percent);
	}
}

/* Without a method, nothing says that the stalls of a group are one fault. */
static struct phrase repeats_phrase(const struct stall_group *group)
{
	if (group->count < 2 || !group->longest->method || !is_known(group->earliest_ms))
		return phrase_printf("%s", "");
	int64_t span_ms = MIN(group->latest.moment - group->earliest_ms, PLAUSIBLE_LIMIT / NS_PER_MS);
	return phrase_printf(" It stalled there %s times in %s.", phrase_count(group->count).text,
			     phrase_duration(span_ms * NS_PER_MS).text);
}

static void write_worst(const struct page *page, const struct catalog *catalog, const struct stall_group *group)
{
	const struct stall *stall = group->longest;
	json_auto_t *anr = details_parse(stall->anr_details);
	g_autoptr(GString) text = g_string_new(NULL);
	if (details_text(anr, DETAIL_TOP_FRAME))
		append_stack(text, anr);
	else if (stall->method)
		g_string_append_printf(text, "the main thread spent most of it in a %s, %s.",
				       event_kinds[stall->method_from].title, stall->method);
	else if (stall->counts[EVENT_ANR])
		g_string_append(
			text,
			"its stack is not among these files. A bugreport's zip, taken soon after an ANR, has it.");
	else
		g_string_append(text, "the log does not say which method ran. A Perfetto trace of that moment would.");
	append_pressure(text, anr);
	g_autofree char *place = place_text(catalog_capture(catalog, stall->capture_id)->path, stall->line);
	page_paragraph(page, PAGE_INDENT, "The worst (%s): %s%s", place, text->str, repeats_phrase(group).text);
}

static void write_count(const struct page *page, const struct stall_list *stalls, bool has_times)
{
	g_autoptr(GString) text = g_string_new(phrase_plural(stalls->count, "stall").text);
	if (stalls->anr_count)
		g_string_append_printf(text, ", with %s (the app did not respond)",
				       phrase_plural(stalls->anr_count, "ANR").text);
	else
		g_string_append(text, " in which an app drew nothing, and no ANR");
	if (stalls->recent_count < stalls->count)
		g_string_append_printf(text, "; %s in the last %d days",
				       stalls->recent_count ? phrase_count(stalls->recent_count).text : "none",
				       RECENT_DAYS);
	page_paragraph(page, 0, "%s.%s%s", text->str, stalls->groups->len > 1 ? " The worst recent is first." : "",
		       has_times ? " Local times." : "");
}

void write_stalls_text(const struct page *page, const struct catalog *catalog, const struct stall_list *stalls,
		       bool has_detail)
{
	AUTO_FREE(table) table = table_new();
	table_column(table, "App", ALIGN_LEFT);
	table_columns(table, ALIGN_RIGHT, "Stalls", "Longest", NULL);
	table_columns(table, ALIGN_LEFT, "Seen as", "Latest", "Where", NULL);
	int64_t shown = 0;
	bool assumes_rate = false;
	bool has_times = false;
	for (guint i = 0; i < stalls->groups->len && (has_detail || i < SHOWN_GROUPS); i++) {
		const struct stall_group *group = stalls->groups->pdata[i];
		add_group_row(table, group);
		shown += group->count;
		assumes_rate |= group->longest->is_interval_assumed;
		has_times |= group->latest.axis == AXIS_LOCAL;
	}
	write_count(page, stalls, has_times);
	table_write(table, page, PAGE_INDENT);
	struct phrase more = phrase_printf("And %s more%s. ", phrase_count(stalls->count - shown).text,
					   has_detail ? "" : ": --detail");
	page_paragraph(page, PAGE_INDENT, "%s%s", shown < stalls->count ? more.text : "",
		       assumes_rate ? "\"About\" assumes a display of 60 Hz; for another rate, give --refresh-hz."
				    : "");
	write_worst(page, catalog, stalls->groups->pdata[0]);
}
