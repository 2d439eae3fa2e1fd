#include "analyzer/base/out_of_memory.h"

#include <errno.h>
#include <glib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum {
	PROBE_BYTES = 16 << 20, /* more than a thread's stack, which fails without setting errno */
	HANDLER_STACK_BYTES = 64 << 10,
};

static const int crash_signals[] = { SIGSEGV, SIGBUS, SIGABRT, SIGTRAP };
static struct sigaction earlier_actions[G_N_ELEMENTS(crash_signals)];
static int status_on_exit;

void exit_if_allocation_failed(void)
{
	static const char message[] =
		"error: out of memory; raise the limit (ulimit -v), or work on less data at once\n";
	if (errno != ENOMEM)
		return;
	G_GNUC_UNUSED ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
	_exit(status_on_exit ?: EXIT_FAILURE);
}

static void leave_if_out_of_memory(void)
{
	void *probe = mmap(NULL, PROBE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	if (probe != MAP_FAILED)
		munmap(probe, PROBE_BYTES);
	exit_if_allocation_failed();
}

static void on_crash(int number)
{
	leave_if_out_of_memory();
	for (size_t i = 0; i < G_N_ELEMENTS(crash_signals); i++)
		sigaction(crash_signals[i], &earlier_actions[i], NULL);
	(void)raise(number);
}

/* This comes before GLib's own report, which needs memory and names only GLib's source. */
static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *context)
{
	leave_if_out_of_memory();
	g_log_default_handler(domain, level, message, context);
}

void exit_when_out_of_memory(int exit_status)
{
	/* The handler has a stack of its own, since the crash may be that the stack could not grow. */
	static char stack[HANDLER_STACK_BYTES];
	if (status_on_exit)
		return;
	status_on_exit = exit_status;
	sigaltstack(&(stack_t){ .ss_sp = stack, .ss_size = sizeof stack }, NULL);
	struct sigaction action = { .sa_handler = on_crash, .sa_flags = SA_ONSTACK };
	for (size_t i = 0; i < G_N_ELEMENTS(crash_signals); i++)
		sigaction(crash_signals[i], &action, &earlier_actions[i]);
}

void reword_glib_out_of_memory(void)
{
	g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL | G_LOG_FLAG_RECURSION, on_glib_error, NULL);
}
