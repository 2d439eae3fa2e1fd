/*
 * GLib aborts when it cannot allocate, and other libraries crash on the NULL that they were given. Under a limit such
 * as `ulimit -v`, that would be a death by signal with no word of the cause.
 */
#pragma once

/*
 * From here on, a crash for want of memory prints an error and exits with this status. Other crashes stay crashes.
 * This needs no library to have started, and a second call does nothing.
 */
void exit_when_out_of_memory(int exit_status);

/* Makes a failed allocation in GLib exit with the same error, before GLib prints its own. */
void reword_glib_out_of_memory(void);

/* Call this when a library has failed, and before blaming its input. It returns unless an allocation was refused. */
void exit_if_allocation_failed(void);
