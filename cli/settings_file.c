#include "cli/settings_file.h"

#include "analyzer/base/ini.h"
#include "analyzer/base/suggest.h"
#include "cli/ini_file.h"
#include "cli/options.h"

static const struct option_info *const file_option_groups[] = { label_options, reading_options, override_options,
								NULL };
static const struct command file_command = { .options = file_option_groups };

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
static bool read_list(struct invocation *options, const char *name, const char *written, GError **error)
{
	g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
	if (!(strcmp(name, "exclude") == 0 ? read_patterns(written, items, error)
					   : ini_list(written, ';', items, error)))
		return false;
	if (!items->len)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is empty", name);
	char **values = NULL;
	g_hash_table_steal_extended(options->values, name, NULL, (void **)&values);
	guint count = values ? g_strv_length(values) : 0;
	values = g_renew(char *, values, count + items->len + 1);
	for (guint i = 0; i < items->len; i++)
		values[count++] = g_steal_pointer(&items->pdata[i]);
	values[count] = NULL;
	g_hash_table_insert(options->values, (void *)name, values);
	return true;
}

static bool read_switch(struct invocation *options, const char *name, const char *value, GError **error)
{
	static const char *const yes[] = { "true", "yes", "on", "1", NULL };
	static const char *const no[] = { "false", "no", "off", "0", NULL };
	g_autofree char *word = g_ascii_strdown(value, -1);
	if (g_strv_contains(yes, word))
		option_set(options, name, NULL);
	else if (g_strv_contains(no, word))
		g_hash_table_remove(options->values, name);
	else
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is '%s'; expected true or false", name, value);
	return true;
}

static bool read_option(struct invocation *options, const struct option_info *option, const struct ini_line *line,
			GError **error)
{
	if (option->repeats)
		return read_list(options, option->name, line->value ?: "", error);
	g_autofree char *value = ini_value(line->value ?: option->value ? "" : "true", error);
	if (!value)
		return false;
	if (!*value)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is empty", option->name);
	if (!option->value)
		return read_switch(options, option->name, value, error);
	const char *earlier = option_text(options, option->name);
	if (earlier && strcmp(earlier, value) != 0)
		g_message(SETTINGS_FILE " gives %s twice; line %d's '%s' replaces '%s'", option->name, line->number,
			  value, earlier);
	option_set(options, option->name, value);
	return true;
}

/* Sections mean nothing here. Numbers and times are checked after each line, so that an error has the line's place. */
static bool read_line(const struct ini_line *line, void *options, GError **error)
{
	if (line->section)
		return true;
	const struct option_info *option = option_of_key(line->key, error);
	struct replay_overrides overrides;
	int cores;
	int64_t time_unix_ms;
	return option && read_option(options, option, line, error) && overrides_of(options, &overrides, error) &&
	       cores_of(options, &cores, error) && run_time_of(options, &time_unix_ms, error);
}

bool read_settings_file(struct invocation *options, const struct input_root *root, GError **error)
{
	*options = invocation_new(&file_command);
	g_autofree char *path = g_build_filename(root->path, SETTINGS_FILE, NULL);
	if (!root->settings && !g_file_test(path, G_FILE_TEST_IS_REGULAR))
		return true;
	g_autoptr(GString) text = ini_file_text(path, root->settings, error);
	return text && ini_read(path, (struct span){ text->str, text->len }, read_line, options, error);
}
