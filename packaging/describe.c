/* Run at build time: prints the completions and the manual page from the commands' own descriptors. */
#include "cli/command.h"

#include <stdio.h>
#include <string.h>

typedef void option_printer(const struct option_info *option);

static void each_option(const struct command *command, option_printer *print)
{
	for (const struct option_info *const *group = command->options; *group; group++)
		for (const struct option_info *option = *group; option->name; option++)
			print(option);
}

static bool has_choices(const struct option_info *option)
{
	return option->value && strchr(option->value, '|') && g_ascii_islower(option->value[0]);
}

static bool takes_path(const struct option_info *option)
{
	return !g_strcmp0(option->value, "FILE") || !g_strcmp0(option->value, "DIR") ||
	       !g_strcmp0(option->value, "SIDE");
}

static void print_choices(const struct option_info *option)
{
	g_autofree char *words = g_strdelimit(g_strdup(option->value), "|", ' ');
	fputs(words, stdout);
}

static void print_bash_name(const struct option_info *option)
{
	printf(" --%s", option->name);
}

static void print_bash_value(const struct option_info *option)
{
	if (!option->value)
		return;
	printf("\t\t--%s", option->name);
	if (option->short_name)
		printf(" | -%c", option->short_name);
	fputs(") words='", stdout);
	if (has_choices(option))
		print_choices(option);
	printf("'%s ;;\n", takes_path(option) ? "" : "; compopt +o default 2>/dev/null");
}

static void print_bash(void)
{
	puts("# bash completion for gfxreport\n_gfxreport() {\n\tlocal current=${COMP_WORDS[COMP_CWORD]} words=");
	fputs("\tif ((COMP_CWORD == 1)); then words='--help --version", stdout);
	for (size_t i = 0; i < command_count; i++)
		printf(" %s", commands[i]->name);
	puts("'; else case ${COMP_WORDS[1]} in");
	for (size_t i = 0; i < command_count; i++) {
		printf("\t%s) case ${COMP_WORDS[COMP_CWORD - 1]} in\n", commands[i]->name);
		each_option(commands[i], print_bash_value);
		fputs("\t\t*) [[ $current != -* ]] || words='--help", stdout);
		each_option(commands[i], print_bash_name);
		puts("' ;;\n\t\tesac ;;");
	}
	puts("\tesac; fi\n\t# shellcheck disable=SC2207\n\tCOMPREPLY=($(compgen -W \"$words\" -- \"$current\"))\n}\n"
	     "complete -o default -F _gfxreport gfxreport");
}

static void print_for_zsh(const char *text)
{
	for (; *text; text++) {
		if (*text == '\'')
			fputs("'\\'", stdout);
		else if (strchr("[]:\\", *text))
			putchar('\\');
		putchar(*text);
	}
}

static void print_zsh_option(const struct option_info *option)
{
	printf(" \\\n\t\t'%s--%s%s[", option->repeats ? "*" : "", option->name, option->value ? "=" : "");
	print_for_zsh(option->help);
	putchar(']');
	if (has_choices(option)) {
		fputs(":choice:(", stdout);
		print_choices(option);
		putchar(')');
	} else if (option->value) {
		putchar(':');
		print_for_zsh(option->value);
		fputs(takes_path(option) ? ":_files" : ": ", stdout);
	}
	putchar('\'');
}

static void print_zsh(void)
{
	puts("#compdef gfxreport\nif ((CURRENT == 2)); then\n\tlocal -a names=(");
	for (size_t i = 0; i < command_count; i++) {
		printf("\t\t'%s:", commands[i]->name);
		print_for_zsh(commands[i]->summary);
		puts("'");
	}
	puts("\t)\n\t_describe command names\n\treturn\nfi\nshift words\n((CURRENT--))\ncase $words[1] in");
	for (size_t i = 0; i < command_count; i++) {
		printf("%s)\n\t_arguments '--help[Show the options and examples]'", commands[i]->name);
		each_option(commands[i], print_zsh_option);
		puts(commands[i]->max_operands ? " \\\n\t\t'*:path:_files' ;;" : " ;;");
	}
	puts("esac");
}

static void print_for_scdoc(const char *text)
{
	for (const char *at = text; *at; at++) {
		bool starts_line = at == text || at[-1] == '\n';
		if (strchr("*_\\", *at) || (starts_line && strchr("-.#;[|] ", *at)))
			putchar('\\');
		fputs(*at == '\n' ? "\n" : "", stdout);
		putchar(*at);
	}
}

static void print_manual_option(const struct option_info *option)
{
	if (option->short_name)
		printf("*-%c*, ", option->short_name);
	printf("*--%s*%s", option->name, option->value ? " " : "");
	print_for_scdoc(option->value ?: "");
	fputs("\n\t", stdout);
	print_for_scdoc(option->help);
	fputs("\n\n", stdout);
}

static void print_manual_command(const struct command *command)
{
	printf("## %s %s\n\n", command->name, command->operands);
	print_for_scdoc(command->description);
	fputs("\n\n", stdout);
	each_option(command, print_manual_option);
	puts("```");
	for (const char *const *example = command->examples; *example; example++)
		printf("gfxreport %s %s\n", command->name, *example);
	puts("```\n");
}

static bool print_manual(const char *template_path)
{
	g_autofree char *template = NULL;
	if (!g_file_get_contents(template_path, &template, NULL, NULL))
		return false;
	g_auto(GStrv) halves = g_strsplit(template, "@COMMANDS@\n\n", 2);
	fputs(halves[0], stdout);
	for (size_t i = 0; i < command_count; i++)
		print_manual_command(commands[i]);
	return halves[1] && fputs(halves[1], stdout) >= 0;
}

int main(int argc, char **argv)
{
	if (argc == 2 && strcmp(argv[1], "bash") == 0)
		print_bash();
	else if (argc == 2 && strcmp(argv[1], "zsh") == 0)
		print_zsh();
	else if (argc != 3 || strcmp(argv[1], "manual") != 0 || !print_manual(argv[2]))
		return 2;
	return fflush(stdout) != 0;
}
