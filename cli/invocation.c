/* Parses a command line by a command's descriptor. */
#include "cli/command.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/base/suggest.h"

#include <string.h>

/* Where GOption puts what it finds for one option. */
struct slot {
	const struct option_info *option;
	gboolean flag;
	char **values;
};

const struct option_info *command_option(const struct command *command, const char *name)
{
	for (const struct option_info *const *group = command->options; *group; group++)
		for (const struct option_info *option = *group; option->name; option++)
			if (strcmp(option->name, name) == 0)
				return option;
	return NULL;
}

static void add_entry(GArray *entries, const char *name, char short_name, GOptionArg type, void *target)
{
	g_array_append_vals(entries, &(GOptionEntry){ name, short_name, 0, type, target, NULL, NULL }, 1);
}

static void slot_free(void *slot)
{
	g_strfreev(((struct slot *)slot)->values);
	g_free(slot);
}

/* Values are taken as file names, because GOption would refuse other text that is not in the locale's encoding. */
static void add_entries(const struct command *command, GArray *entries, GPtrArray *slots)
{
	for (const struct option_info *const *group = command->options; *group; group++) {
		for (const struct option_info *option = *group; option->name; option++) {
			struct slot *slot = g_memdup2(&(struct slot){ .option = option }, sizeof *slot);
			g_ptr_array_add(slots, slot);
			if (option->value)
				add_entry(entries, option->name, option->short_name, G_OPTION_ARG_FILENAME_ARRAY,
					  &slot->values);
			else
				add_entry(entries, option->name, option->short_name, G_OPTION_ARG_NONE, &slot->flag);
		}
	}
}

static bool keep_values(struct invocation *invocation, struct slot *slot, GError **error)
{
	const struct option_info *option = slot->option;
	if (slot->flag)
		slot->values = g_new0(char *, 1);
	if (!slot->values)
		return true;
	if (!option->repeats && g_strv_length(slot->values) > 1)
		return gfx_fail(error, GFX_ERROR_USAGE, "--%s can be given only once", option->name);
	if (g_strv_contains((const char *const *)slot->values, ""))
		return gfx_fail(error, GFX_ERROR_USAGE, "--%s is empty; is a shell variable unset?", option->name);
	g_hash_table_insert(invocation->values, (void *)option->name, g_steal_pointer(&slot->values));
	return true;
}

static bool check_operands(const struct invocation *invocation, GError **error)
{
	const struct command *command = invocation->command;
	int count = (int)g_strv_length(invocation->operands);
	if (count < command->min_operands)
		return gfx_fail(error, GFX_ERROR_USAGE, "%s needs %s; see `gfxreport %s --help`", command->name,
				command->operands, command->name);
	if (count > command->max_operands)
		return gfx_fail(error, GFX_ERROR_USAGE, "unexpected argument '%s'; see `gfxreport %s --help`",
				invocation->operands[command->max_operands], command->name);
	return true;
}

static bool fail_to_parse(const struct command *command, char **argv, const GError *cause, GError **error)
{
	for (char **word = argv; cause->code == G_OPTION_ERROR_UNKNOWN_OPTION && *word; word++) {
		g_autofree char *name =
			g_str_has_prefix(*word, "--") ? g_strndup(*word + 2, strcspn(*word + 2, "=")) : NULL;
		if (!name || command_option(command, name) || !g_str_has_suffix(cause->message, *word))
			continue;
		struct suggestion suggestion = { name };
		for (const struct option_info *const *group = command->options; *group; group++)
			for (const struct option_info *option = *group; option->name; option++)
				suggestion_offer(&suggestion, option->name);
		g_autofree char *hint = suggestion_text(&suggestion, "--");
		return gfx_fail(error, GFX_ERROR_USAGE, "%s has no option --%s.%s See `gfxreport %s --help`",
				command->name, name, hint, command->name);
	}
	return gfx_fail(error, GFX_ERROR_USAGE, "%s; see `gfxreport %s --help`", cause->message, command->name);
}

static void free_values(void *values)
{
	g_strfreev(values);
}

struct invocation invocation_new(const struct command *command)
{
	return (struct invocation){ command,
				    .values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_values) };
}

static GOptionContext *context_of(const GArray *entries)
{
	GOptionContext *context = g_option_context_new(NULL);
	g_option_context_set_help_enabled(context, false);
	g_option_context_add_main_entries(context, (GOptionEntry *)(void *)entries->data, NULL);
	return context;
}

static bool parse_line(struct invocation *invocation, char **argv, GError **error)
{
	const struct command *command = invocation->command;
	g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(slot_free);
	g_autoptr(GArray) entries = g_array_new(true, true, sizeof(GOptionEntry));
	gboolean wants_help = false;
	add_entries(command, entries, slots);
	add_entry(entries, "help", 'h', G_OPTION_ARG_NONE, &wants_help);
	add_entry(entries, G_OPTION_REMAINING, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation->operands);

	g_autoptr(GOptionContext) context = context_of(entries);
	g_auto(GStrv) arguments = g_strdupv(argv);
	g_autoptr(GError) cause = NULL;
	if (!g_option_context_parse_strv(context, &arguments, &cause))
		return fail_to_parse(command, argv, cause, error);

	if (!invocation->operands)
		invocation->operands = g_new0(char *, 1);
	invocation->wants_help = wants_help;
	for (guint i = 0; i < slots->len; i++)
		if (!keep_values(invocation, slots->pdata[i], error))
			return false;
	return wants_help || check_operands(invocation, error);
}

bool invocation_parse(struct invocation *invocation, const struct command *command, char **argv, GError **error)
{
	*invocation = invocation_new(command);
	bool is_parsed = parse_line(invocation, argv, error);
	if (!is_parsed && command->on_refusal)
		command->on_refusal(argv);
	return is_parsed;
}

char **salvage_option(const struct option_info *option, char **argv)
{
	char **values = NULL;
	g_autoptr(GArray) entries = g_array_new(true, true, sizeof(GOptionEntry));
	add_entry(entries, option->name, option->short_name, G_OPTION_ARG_FILENAME_ARRAY, &values);
	g_autoptr(GOptionContext) context = context_of(entries);
	g_option_context_set_ignore_unknown_options(context, true);
	g_auto(GStrv) arguments = g_strdupv(argv);
	if (!g_option_context_parse_strv(context, &arguments, NULL))
		return NULL;
	return values ?: g_new0(char *, 1);
}

void invocation_clear(struct invocation *invocation)
{
	g_strfreev(invocation->operands);
	g_clear_pointer(&invocation->values, g_hash_table_unref);
}

char **option_list(const struct invocation *invocation, const char *name)
{
	return g_hash_table_lookup(invocation->values, name);
}

bool option_given(const struct invocation *invocation, const char *name)
{
	return option_list(invocation, name) != NULL;
}

const char *option_text(const struct invocation *invocation, const char *name)
{
	char **values = option_list(invocation, name);
	return values ? values[0] : NULL;
}

void option_set(struct invocation *invocation, const char *name, const char *value)
{
	char **values = g_new0(char *, 2);
	values[0] = value ? name_from_bytes(span_of(value)) : NULL;
	g_hash_table_insert(invocation->values, (void *)name, values);
}

char **option_words(const struct invocation *invocation, const char *name)
{
	if (!option_given(invocation, name))
		return NULL;
	g_autofree char *all = g_strjoinv(",", option_list(invocation, name));
	char **words = g_strsplit(all, ",", -1);
	for (char **word = words; *word; word++)
		g_strstrip(*word);
	return words;
}

int option_choice(const struct invocation *invocation, const char *name, GError **error)
{
	const char *given = option_text(invocation, name);
	if (!given)
		return 0;
	g_auto(GStrv) choices = g_strsplit(command_option(invocation->command, name)->value, "|", -1);
	for (int i = 0; choices[i]; i++)
		if (strcmp(choices[i], given) == 0)
			return i;
	g_autofree char *list = g_strjoinv(", ", choices);
	gfx_fail(error, GFX_ERROR_USAGE, "--%s is '%s'; expected one of: %s", name, given, list);
	return -1;
}

bool option_number(const struct invocation *invocation, const char *name, double lowest, double highest, double *value,
		   GError **error)
{
	const char *given = option_text(invocation, name);
	if (!given)
		return true;
	char *end = NULL;
	double number = g_ascii_strtod(given, &end);
	if (*end || !(number >= lowest && number <= highest))
		return gfx_fail(error, GFX_ERROR_USAGE, "--%s is '%s'; expected a number from %.15g to %.15g", name,
				given, lowest, highest);
	*value = number;
	return true;
}

bool option_integer(const struct invocation *invocation, const char *name, int64_t lowest, int64_t highest,
		    int64_t *value, GError **error)
{
	const char *given = option_text(invocation, name);
	if (!given || g_ascii_string_to_signed(given, 10, lowest, highest, value, NULL))
		return true;
	struct phrase end = highest == INT64_MAX ? phrase_printf("up") : phrase_printf("to %" PRId64, highest);
	return gfx_fail(error, GFX_ERROR_USAGE, "--%s is '%s'; expected a whole number from %" PRId64 " %s", name,
			given, lowest, end.text);
}
