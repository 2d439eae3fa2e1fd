#include "analyzer/base/interrupt.h"

#include <glib.h>
#include <signal.h>
#include <stdatomic.h>

static const int signals[] = { SIGINT, SIGTERM, SIGHUP };
static struct sigaction earlier_actions[G_N_ELEMENTS(signals)];
static bool is_catching;
static atomic_int caught_signal;

static void on_signal(int number)
{
	caught_signal = number;
}

void interrupt_catch(void)
{
	if (is_catching)
		return;
	is_catching = true;
	/* SA_RESTART is left out, so that a read from a stalled pipe returns. */
	struct sigaction action = { .sa_handler = on_signal, .sa_flags = (int)SA_RESETHAND };
	for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
		sigaction(signals[i], NULL, &earlier_actions[i]);
		if (earlier_actions[i].sa_handler != SIG_IGN)
			sigaction(signals[i], &action, NULL);
	}
}

bool interrupt_requested(void)
{
	return caught_signal != 0;
}

void interrupt_release(void)
{
	for (size_t i = 0; is_catching && i < G_N_ELEMENTS(signals); i++)
		sigaction(signals[i], &earlier_actions[i], NULL);
	is_catching = false;
	if (caught_signal)
		(void)raise(caught_signal);
}
