#include "cli/import_settings.h"

#include "analyzer/base/ini.h"
#include "analyzer/base/names.h"
#include "analyzer/base/suggest.h"
#include "cli/ini_file.h"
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

/* Keys are the options' names, in any case, with or without the leading dashes, and with _ or - between words. */
static const struct option_info *option_of_key(const char *key, GError **error)
{
	g_autofree char *name = g_strdelimit(g_ascii_strdown(key + strspn(key, "-"), -1), "_", '-');
	const struct option_info *option = command_option(&file_command, name);
	if (option && strcmp(name, "strict") != 0)
		return option;
	struct suggestion suggestion = { name };
	for (const struct option_info *const *group = file_option_groups; !option && *group; group++)
		for (const struct option_info *other = *group; other->name; other++)
			suggestion_offer(&suggestion, other->name);
	g_autofree char *hint = suggestion_text(&suggestion, "");
	gfx_fail(error, GFX_ERROR_USAGE,
		 "'%s' is not an option that this file can hold.%s Write `name = value`, with a name of "
		 "`gfxreport import --help`",
		 key, hint);
	return NULL;
}

/* Returns what stands between the brackets of ["a", "b"], as TOML and JSON write a list; else NULL. */
static char *inside_of_list(const char *written)
{
	struct span text = span_trim(span_of(written));
	struct span inside;
	if (!span_take_prefix(&text, "[") || !span_split_last(text, "]", &inside, NULL))
		return NULL;
	inside = span_trim(inside);
	return span_starts_with(inside, "\"") || span_starts_with(inside, "'") ? g_strndup(inside.data, inside.size)
									       : NULL;
}

/* "*.png *.jpg" is two patterns, and "old logs*" is one. */
static void add_globs_between_blanks(const char *value, GPtrArray *patterns)
{
	g_auto(GStrv) words = g_strsplit(value, " ", -1);
	for (char **word = words; *word; word++)
		if (**word && (!strchr(*word, '.') || strcmp(*word, "*.*") == 0))
			return;
	if (words[1])
		ini_list(value, ' ', patterns, NULL);
}

/* Commas may separate patterns or be part of one, and quotes may hold one pattern or the list. All are added. */
static bool read_patterns(const char *written, GPtrArray *patterns, GError **error)
{
	g_autofree char *unbracketed = inside_of_list(written);
	written = unbracketed ?: written;
	bool is_read = strcspn(written, ",") < strcspn(written, ";") && ini_list(written, ',', patterns, NULL);
	is_read |= ini_list(written, ';', patterns, is_read ? NULL : error);
	g_autofree char *whole = ini_value(written, NULL);
	if (whole && strpbrk(whole, ";,"))
		ini_list(whole, strchr(whole, ';') ? ';' : ',', patterns, NULL);
	else if (whole && strchr(whole, '*'))
		add_globs_between_blanks(whole, patterns);
	return is_read;
}

/* Adds to what earlier lines gave. */
static bool read_list(struct invocation *merged, const char *name, const char *written, GError **error)
{
	g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
	if (!(strcmp(name, "exclude") == 0 ? read_patterns(written, items, error)
					   : ini_list(written, ';', items, error)))
		return false;
	if (!items->len)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is empty", name);
	char **values = NULL;
	g_hash_table_steal_extended(merged->values, name, NULL, (void **)&values);
	guint count = values ? g_strv_length(values) : 0;
	values = g_renew(char *, values, count + items->len + 1);
	for (guint i = 0; i < items->len; i++)
		values[count++] = g_steal_pointer(&items->pdata[i]);
	values[count] = NULL;
	g_hash_table_insert(merged->values, (void *)name, values);
	return true;
}

static bool read_switch(struct invocation *merged, const char *name, const char *value, GError **error)
{
	static const char *const yes[] = { "true", "yes", "on", "1", NULL };
	static const char *const no[] = { "false", "no", "off", "0", NULL };
	g_autofree char *word = g_ascii_strdown(value, -1);
	if (g_strv_contains(yes, word))
		set_value(merged, name, NULL);
	else if (g_strv_contains(no, word))
		g_hash_table_remove(merged->values, name);
	else
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is '%s'; expected true or false", name, value);
	return true;
}

static bool read_option(struct invocation *merged, const struct option_info *option, const struct ini_line *line,
			GError **error)
{
	if (option->repeats)
		return read_list(merged, option->name, line->value ?: "", error);
	g_autofree char *value = ini_value(line->value ?: option->value ? "" : "true", error);
	if (!value)
		return false;
	if (!*value)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is empty", option->name);
	if (!option->value)
		return read_switch(merged, option->name, value, error);
	const char *earlier = option_text(merged, option->name);
	if (earlier && strcmp(earlier, value) != 0)
		g_message(SETTINGS_FILE " gives %s twice; line %d's '%s' replaces '%s'", option->name, line->number,
			  value, earlier);
	set_value(merged, option->name, value);
	return true;
}

/* Sections mean nothing here. Numbers and times are checked after each line, so that an error has the line's place. */
static bool read_line(const struct ini_line *line, void *merged, GError **error)
{
	if (line->section)
		return true;
	const struct option_info *option = option_of_key(line->key, error);
	struct replay_overrides overrides;
	int cores;
	int64_t time_unix_ms;
	return option && read_option(merged, option, line, error) && overrides_of(merged, &overrides, error) &&
	       cores_of(merged, &cores, error) && read_time(option_text(merged, "time"), &time_unix_ms, error);
}

static bool read_settings_file(struct invocation *merged, const struct input_root *root, GError **error)
{
	g_autofree char *path = g_build_filename(root->path, SETTINGS_FILE, NULL);
	if (!root->settings && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
		return true;
	g_autoptr(GString) text = ini_file_text(path, root->settings, error);
	return text && ini_read(path, (struct span){ text->str, text->len }, read_line, merged, error);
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
	if (!read_settings_file(merged, root, error))
		return false;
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
