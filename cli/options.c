#include "cli/options.h"

#include "analyzer/model/cpu_snapshot.h"

#include <math.h>

const struct option_info database_options[] = {
	{ "db", "FILE", "The database (default: $GFXREPORT_DB, else gfxreport.db)" },
	{ 0 },
};

const struct option_info place_options[] = {
	{ "run", "NAME", "Select runs; names may repeat or be globs (default: the run imported last)",
	  .repeats = true },
	{ "device", "NAME", "Select devices, as labelled by import, --layout or gfxreport.ini", .repeats = true },
	{ "scenario", "NAME", "Select scenarios", .repeats = true },
	{ "iteration", "NAME", "Select iterations", .repeats = true },
	{ 0 },
};

const struct option_info label_options[] = {
	{ "run", "NAME", "The run, which is one build's results (default: the folder's name)" },
	{ "device", "NAME", "The device; without one, a run is one device" },
	{ "scenario", "NAME", "The test that was run" },
	{ "iteration", "NAME", "Which repeat of the scenario this is" },
	{ "package", "NAME", "The app, for captures that do not name it" },
	{ "time", "WHEN", "The run's time, as 2026-03-10T14:05:00Z, a date or Unix seconds (default: now)" },
	{ "note", "KEY=VALUE", "A note on the run, such as commit=4f2a9c1", .repeats = true },
	{ 0 },
};

const struct option_info subject_options[] = {
	{ "package", "NAME", "Select apps; in PATHs, captures that name no app count as the one named here",
	  .repeats = true },
	{ "window", "NAME", "Select windows, and use their own counters", .repeats = true },
	{ "version-code", "N", "Select from graphicsstats by the app's version", .repeats = true },
	{ "day", "YYYY-MM-DD", "Select from graphicsstats by the day, in UTC", .repeats = true },
	{ 0 },
};

const struct option_info reading_options[] = {
	{ "layout", "PATTERN", "Label files by their paths, as in '{device}/{scenario}/{iteration}'" },
	{ "exclude", "GLOB", "Skip files and folders with this name or path", .repeats = true },
	{ "since-first-dump", NULL, "Leave out what was drawn before each process's first dump" },
	{ "cores", "N", "The device's cores, for top and cpuinfo captures that do not state them" },
	{ "strict", NULL, "Fail with exit status 2 on any warning" },
	{ 0 },
};

const struct option_info override_options[] = {
	{ "model", "NAME", "Judge frames by this release's rules: android-6 to -12, -14 or -16" },
	{ "refresh-hz", "N", "The display's refresh rate, for captures that do not state it" },
	{ "dequeue-forgiveness-ns", "N", "The wait for a buffer that Android 7 to 11 leave out of a frame" },
	{ "reported-twice", NULL, "Count each frame twice, as some builds of Android 12 and later do" },
	{ 0 },
};

const char *database_path(const struct invocation *invocation)
{
	const char *from_environment = g_getenv("GFXREPORT_DB");
	if (option_given(invocation, "db"))
		return option_text(invocation, "db");
	return from_environment && *from_environment ? from_environment : "gfxreport.db";
}

bool format_of(const struct invocation *invocation, enum format *format, GError **error)
{
	static const char *const names[FORMAT_COUNT] = { "text", "json", "csv", "jsonl", "markdown", "junit" };
	*format = FORMAT_TEXT;
	for (enum format known = 0; known < FORMAT_COUNT; known++)
		if (g_strcmp0(option_text(invocation, "format"), names[known]) == 0)
			*format = known;
	return option_choice(invocation, "format", error) >= 0;
}

struct page page_for(enum format format)
{
	return format == FORMAT_MARKDOWN ? page_of_markdown(stdout) : page_of(stdout);
}

static bool check_days(char *const *days, GError **error)
{
	for (; days && *days; days++)
		if (!strpbrk(*days, "*?[") && !g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d$", *days, G_REGEX_RAW, 0))
			return gfx_fail(error, GFX_ERROR_USAGE,
					"--day is '%s'; expected a form like 2026-03-09, or a glob", *days);
	return true;
}

bool selection_of(const struct invocation *invocation, struct selection *selection, GError **error)
{
	*selection = (struct selection){
		.windows = g_strdupv(option_list(invocation, "window")),
		.versions = g_strdupv(option_list(invocation, "version-code")),
		.days = g_strdupv(option_list(invocation, "day")),
	};
	for (enum label label = 0; label < LABEL_COUNT; label++)
		selection->patterns[label] = g_strdupv(option_list(invocation, label_name(label)));
	return check_days(selection->days, error);
}

bool read_source(const char *name, enum source *source, GError **error)
{
	*source = source_named(name);
	if (!name || *source != SOURCE_COUNT)
		return true;
	g_autoptr(GString) names = g_string_new(NULL);
	for (enum source known = 0; known < SOURCE_COUNT; known++)
		g_string_append_printf(names, "%s%s", names->len ? ", " : "", source_name(known));
	return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is not a source; expected one of: %s", name, names->str);
}

static bool read_model(const char *name, enum jank_model *model, GError **error)
{
	*model = model_named(name);
	if (!name || *model != MODEL_NONE)
		return true;
	g_autoptr(GString) names = g_string_new(NULL);
	for (enum jank_model known = MODEL_NONE + 1; known < MODEL_COUNT; known++)
		g_string_append_printf(names, "%s%s", names->len ? ", " : "", model_name(known));
	return gfx_fail(error, GFX_ERROR_USAGE,
			"--model is '%s'; expected one of: %s. Android 13 is android-12, and 15 is android-14", name,
			names->str);
}

bool cores_of(const struct invocation *invocation, int *cores, GError **error)
{
	int64_t count = 0;
	if (!option_integer(invocation, "cores", 1, MAX_CORES, &count, error))
		return false;
	*cores = (int)count;
	return true;
}

bool overrides_of(const struct invocation *invocation, struct replay_overrides *overrides, GError **error)
{
	double refresh_hz = NAN;
	overrides->forgiveness_ns = UNKNOWN;
	if (!read_model(option_text(invocation, "model"), &overrides->model, error) ||
	    !option_number(invocation, "refresh-hz", 1, 1000, &refresh_hz, error) ||
	    !option_integer(invocation, "dequeue-forgiveness-ns", 0, NS_PER_S, &overrides->forgiveness_ns, error))
		return false;
	overrides->interval_ns = isnan(refresh_hz) ? UNKNOWN : (int64_t)((double)NS_PER_S / refresh_hz);
	overrides->reported_twice = option_given(invocation, "reported-twice");
	return true;
}

bool run_time_of(const struct invocation *invocation, int64_t *time_unix_ms, GError **error)
{
	enum {
		MIN_DIGITS = 9,
		MAX_DIGITS = 11,
	};
	const char *text = option_text(invocation, "time");
	int64_t seconds;
	*time_unix_ms = UNKNOWN;
	if (!text)
		return true;
	if (strlen(text) >= MIN_DIGITS && strlen(text) <= MAX_DIGITS && span_to_i64(span_of(text), &seconds)) {
		*time_unix_ms = seconds * 1000;
		return true;
	}
	g_autofree char *full = g_strconcat(text, strpbrk(text, "T ") ? "" : "T00:00:00", NULL);
	g_autoptr(GTimeZone) utc = g_time_zone_new_utc();
	g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(full, utc);
	if (!time)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"--time is '%s'; expected a form like 2026-03-10T14:05:00Z, 2026-03-10 or 1773151500",
				text);
	*time_unix_ms = g_date_time_to_unix(time) * 1000 + g_date_time_get_microsecond(time) / 1000;
	return true;
}
