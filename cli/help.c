#include "cli/help.h"

#include "reports/page/table.h"

static struct table *two_columns(void)
{
	struct table *table = table_new();
	table_column(table, "", ALIGN_LEFT);
	table_column(table, "", ALIGN_LEFT);
	return table;
}

void write_overview(FILE *out)
{
	struct page page = page_of(out);
	fputs("gfxreport tells you how smooth an Android app was, and why it was not. It reads captures:\n"
	      "the dumps, logs, traces and bugreports that you saved from a phone.\n\n"
	      "Usage: gfxreport COMMAND [OPTION...]\n\n",
	      out);
	AUTO_FREE(table) table = two_columns();
	for (size_t i = 0; i < command_count; i++) {
		table_cell(table, commands[i]->name);
		table_cell(table, commands[i]->summary);
	}
	table_write(table, &page, 2);
	fputs("\nTo start, use the app for a few seconds, and then:\n"
	      "  adb shell dumpsys gfxinfo com.example.app framestats > gfx.txt\n"
	      "  gfxreport report gfx.txt\n"
	      "To keep the results, and to draw them:\n"
	      "  gfxreport import gfx.txt --run first && gfxreport render --png\n\n"
	      "Exit status: 0 done, 1 over budget or regressed, 2 wrong usage or an I/O error, 3 not enough data.\n"
	      "More: gfxreport COMMAND --help, gfxreport --version, and man gfxreport, which explains the words\n",
	      out);
}

static void add_option(struct table *table, const struct option_info *option)
{
	g_autoptr(GString) form = g_string_new(NULL);
	if (option->short_name)
		g_string_append_printf(form, "-%c, ", option->short_name);
	g_string_append_printf(form, "--%s%s%s", option->name, option->value ? " " : "", option->value ?: "");
	table_cell(table, form->str);
	table_cell(table, option->help);
}

void write_command_help(FILE *out, const struct command *command)
{
	struct page page = page_of(out);
	fprintf(out, "Usage: gfxreport %s [OPTION...]%s%s\n\n", command->name, *command->operands ? " " : "",
		command->operands);
	page.is_prose = true;
	g_auto(GStrv) paragraphs = g_strsplit(command->description, "\n", -1);
	for (char **paragraph = paragraphs; *paragraph; paragraph++)
		page_paragraph(&page, 0, "%s", *paragraph);

	fputs("\nOptions:\n", out);
	AUTO_FREE(table) table = two_columns();
	for (const struct option_info *const *group = command->options; *group; group++)
		for (const struct option_info *option = *group; option->name; option++)
			add_option(table, option);
	page.is_terminal = false; /* better wrapped by the terminal than cut */
	table_write(table, &page, 2);

	fputs("\nExamples:\n", out);
	for (const char *const *example = command->examples; *example; example++)
		fprintf(out, "  gfxreport %s %s\n", command->name, *example);
}
