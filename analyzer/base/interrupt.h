/* Ctrl-C as a flag that long loops poll, so that an import can roll back and tidy up before it ends. */
#pragma once

#include <stdbool.h>

/* Until interrupt_release(), SIGINT, SIGTERM and SIGHUP only set the flag. A second signal ends the process. */
void interrupt_catch(void);

bool interrupt_requested(void);

/* If a signal was caught, the process now dies of it, as a calling shell expects. */
void interrupt_release(void);
