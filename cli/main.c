/* Finds the command, runs it, and turns its outcome into the exit status. */
#include "analyzer/base/interrupt.h"
#include "analyzer/base/out_of_memory.h"
#include "analyzer/base/suggest.h"
#include "cli/help.h"
#include "reports/page/page.h"

#include <errno.h>
#include <fcntl.h>
#include <jansson.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum exit_status {
	EXIT_DONE = 0,
	EXIT_GATE_FAILED = 1,
	EXIT_TROUBLE = 2,
	EXIT_NOT_ENOUGH_DATA = 3,
};

/* g_message() is how code that has no page of its own tells the user something. */
static void print_notice(G_GNUC_UNUSED const char *domain, G_GNUC_UNUSED GLogLevelFlags level, const char *message,
			 G_GNUC_UNUSED void *context)
{
	struct page page = page_of(stderr);
	page_paragraph(&page, 0, "note: %s", message);
}

static const struct command *command_named(const char *name, GError **error)
{
	struct suggestion suggestion = { name };
	for (size_t i = 0; i < command_count; i++) {
		if (strcmp(commands[i]->name, name) == 0)
			return commands[i];
		suggestion_offer(&suggestion, commands[i]->name);
	}
	g_autofree char *hint = suggestion_text(&suggestion, "");
	gfx_fail(error, GFX_ERROR_USAGE, "'%s' is not a command%s.%s See `gfxreport --help`", name,
		 *name == '-' ? ", and options follow the command" : "", hint);
	return NULL;
}

static bool dispatch(char **words, struct invocation *invocation, GError **error)
{
	static const char *const help_words[] = { "--help", "-h", "help", NULL };
	if (!words[0]) {
		write_overview(stderr);
		return gfx_fail(error, GFX_ERROR_USAGE, "no command given");
	}
	if (strcmp(words[0], "--version") == 0)
		return puts("gfxreport " GFXREPORT_VERSION) >= 0;
	bool wants_help = g_strv_contains(help_words, words[0]);
	if (wants_help && !words[1]) {
		write_overview(stdout);
		return true;
	}
	const struct command *command = command_named(words[wants_help], error);
	if (!command || (!wants_help && !invocation_parse(invocation, command, words, error)))
		return false;
	if (!wants_help && !invocation->wants_help)
		return command->run(invocation, error);
	write_command_help(stdout, command);
	return true;
}

static bool flush_output(GError **error)
{
	if (fflush(stdout) == 0 && !ferror(stdout))
		return true;
	return gfx_fail(error, GFX_ERROR_IO, "cannot write the output: %s", g_strerror(errno));
}

/* Opens /dev/null on closed standard streams, or the database could get their descriptor and be printed into. */
static void occupy_closed_streams(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
		if (fcntl(fd, F_GETFD) < 0)
			(void)open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

static void guard_memory(void)
{
	exit_when_out_of_memory(EXIT_TROUBLE);
}

/* The libraries allocate as they start, before main(). Only ELF lets a program run before them. */
#ifdef __ELF__
__attribute__((used, section(".preinit_array"))) static void (*const before_libraries)(void) = guard_memory;
#endif

int main(G_GNUC_UNUSED int argc, char **argv)
{
	guard_memory();
	reword_glib_out_of_memory();
	/* With its own allocator, jansson would leave out in silence what it has no memory for. */
	json_set_alloc_funcs(g_malloc, g_free);
	occupy_closed_streams();
	/* Past a file size limit a write should fail, so that it is reported and rolled back. */
	(void)signal(SIGXFSZ, SIG_IGN);
	g_log_set_handler(NULL, G_LOG_LEVEL_MESSAGE, print_notice, NULL);

	AUTO_CLEAR(invocation) invocation = { 0 };
	g_autoptr(GError) error = NULL;
	if (dispatch(argv + 1, &invocation, &error))
		flush_output(&error);
	if (error) {
		(void)fflush(stdout);
		struct page page = page_of(stderr);
		page_paragraph(&page, 0, "error: %s", error->message);
	}
	interrupt_release();
	if (error)
		return g_error_matches(error, GFX_ERROR, GFX_ERROR_NO_DATA) ? EXIT_NOT_ENOUGH_DATA : EXIT_TROUBLE;
	return invocation.has_failed_gate ? EXIT_GATE_FAILED
	       : invocation.lacks_verdict ? EXIT_NOT_ENOUGH_DATA
					  : EXIT_DONE;
}
