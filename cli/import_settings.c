#include "cli/import_settings.h"

#include "analyzer/base/names.h"
#include "cli/options.h"

static bool check_notes(char **notes, GError **error)
{
	for (char **note = notes; note && *note; note++)
		if (!strchr(*note, '=') || **note == '=' || !g_utf8_validate(*note, -1, NULL))
			return gfx_fail(error, GFX_ERROR_USAGE, "--note is '%s'; expected KEY=VALUE, in UTF-8", *note);
	return true;
}

static void copy_options(struct invocation *merged, const struct invocation *invocation,
			 const struct option_info *options)
{
	for (const struct option_info *option = options; option->name; option++) {
		char **values = option_list(invocation, option->name);
		if (values && option->repeats)
			g_hash_table_insert(merged->values, (void *)option->name, g_strdupv(values));
		else if (values)
			option_set(merged, option->name, values[0]);
	}
}

bool import_settings_load(struct import_settings *settings, const struct invocation *invocation, bool takes_labels,
			  const struct input_root *root, GError **error)
{
	struct invocation *merged = &settings->merged;
	*settings = (struct import_settings){ 0 };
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
	if (!run_time_of(merged, &settings->run_time_unix_ms, error) || !check_notes(settings->run_notes, error))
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
