#include "cli/import_settings.h"

#include "analyzer/base/names.h"
#include "cli/options.h"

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

static const struct option_info *const file_option_groups[] = { label_options, reading_options, override_options,
								NULL };
static const struct command file_command = { .options = file_option_groups };

static void set_value(struct invocation *merged, const char *name, const char *value)
{
	char **values = g_new0(char *, 2);
	values[0] = value ? name_from_bytes(span_of(value)) : NULL;
	g_hash_table_insert(merged->values, (void *)name, values);
}

static bool read_key(struct invocation *merged, GKeyFile *file, const char *group, const char *key, GError **error)
{
	const struct option_info *option = command_option(&file_command, key);
	if (!option || strcmp(key, "strict") == 0)
		return gfx_fail(error, GFX_ERROR_USAGE,
				"'%s' is not an option that this file can hold; see `gfxreport import --help`", key);
	g_autofree char *value = g_strstrip(g_key_file_get_value(file, group, key, NULL));
	if (!*value)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is empty", key);
	if (option->repeats)
		g_hash_table_insert(merged->values, (void *)option->name, g_strsplit(value, ";", -1));
	else if (option->value)
		set_value(merged, option->name, value);
	else if (strcmp(value, "true") == 0)
		set_value(merged, option->name, NULL);
	else if (strcmp(value, "false") != 0)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is '%s'; expected true or false", key, value);
	return true;
}

static bool read_time(const char *text, int64_t *time_unix_ms, GError **error)
{
	enum {
		MIN_DIGITS = 9,
		MAX_DIGITS = 11,
	};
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

static bool check_notes(char **notes, GError **error)
{
	for (char **note = notes; note && *note; note++)
		if (!strchr(*note, '=') || **note == '=' || !g_utf8_validate(*note, -1, NULL))
			return gfx_fail(error, GFX_ERROR_USAGE, "--note is '%s'; expected KEY=VALUE, in UTF-8", *note);
	return true;
}

static bool read_settings_file(struct invocation *merged, const char *path, const GString *packed, GError **error)
{
	g_autofree char *content = packed ? g_strdup(packed->str) : NULL;
	if (!content && !g_file_get_contents(path, &content, NULL, error))
		return false;
	/* So that the keys may stand with or without a section. */
	struct span body = span_of(content);
	span_take_prefix(&body, "\xef\xbb\xbf");
	g_autofree char *text = g_strconcat("[import]\n", body.data, NULL);
	g_autoptr(GKeyFile) file = g_key_file_new();
	if (!g_key_file_load_from_data(file, text, strlen(text), G_KEY_FILE_NONE, error))
		return false;
	g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
	for (char **group = groups; *group; group++) {
		g_auto(GStrv) keys = g_key_file_get_keys(file, *group, NULL, NULL);
		for (char **key = keys; *key; key++)
			if (!read_key(merged, file, *group, *key, error))
				return false;
	}
	struct replay_overrides overrides;
	int cores;
	return overrides_of(merged, &overrides, error) && cores_of(merged, &cores, error);
}

static void copy_options(struct invocation *merged, const struct invocation *invocation,
			 const struct option_info *options)
{
	for (const struct option_info *option = options; option->name; option++) {
		char **values = option_list(invocation, option->name);
		if (values && option->repeats)
			g_hash_table_insert(merged->values, (void *)option->name, g_strdupv(values));
		else if (values)
			set_value(merged, option->name, values[0]);
	}
}

bool import_settings_load(struct import_settings *settings, const struct invocation *invocation, bool takes_labels,
			  const struct input_root *root, GError **error)
{
	struct invocation *merged = &settings->merged;
	*settings = (struct import_settings){ .merged = invocation_new(&file_command) };
	g_autofree char *file = g_build_filename(root->path, SETTINGS_FILE, NULL);
	if ((root->settings || g_file_test(file, G_FILE_TEST_IS_REGULAR)) &&
	    !read_settings_file(merged, file, root->settings, error)) {
		g_prefix_error(error, "%s: ", file);
		return false;
	}
	copy_options(merged, invocation, reading_options);
	copy_options(merged, invocation, override_options);
	char **packages = option_list(invocation, "package");
	if (takes_labels)
		copy_options(merged, invocation, label_options);
	else if (packages && !packages[1] && !strpbrk(packages[0], "*?["))
		settings->default_package = name_from_bytes(span_of(packages[0]));

	for (enum label label = 0; label < LABEL_COUNT; label++)
		settings->options.labels.values[label] = option_text(merged, label_name(label));
	settings->options.since_first_dump = option_given(merged, "since-first-dump");
	if (!overrides_of(merged, &settings->options.given, error) ||
	    !cores_of(merged, &settings->options.cores, error))
		return false;
	settings->run_notes = option_list(merged, "note");
	if (!read_time(option_text(merged, "time"), &settings->run_time_unix_ms, error) ||
	    !check_notes(settings->run_notes, error))
		return false;
	const char *pattern = option_text(merged, "layout");
	settings->layout = pattern ? layout_new(pattern, error) : NULL;
	return !pattern || settings->layout;
}

void import_settings_clear(struct import_settings *settings)
{
	invocation_clear(&settings->merged);
	g_free(settings->default_package);
	g_clear_pointer(&settings->layout, layout_free);
}
