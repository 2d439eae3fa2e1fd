/* Decides which app drew the frames, where a capture does not name the app plainly. */
#pragma once

#include "analyzer/model/records.h"

/* Whether this is a parent's name, such as "zygote64", which a process has briefly after its fork. NULL is not. */
bool process_name_is_placeholder(const char *process);

/* Whether the system draws the layer: a bar, a splash screen, an animation's leash. Some carry an app's name. */
bool layer_is_of_system(const char *layer_name);

/*
 * Returns `given`, the package that the user named, if it may stand for a subject that names none; else NULL.
 * SurfaceFlinger's sources hold the layers of the whole screen, so not all that is unnamed there is the app's.
 */
const char *package_given_to(enum source source, const char *window_name, const char *given);

/* The kernel keeps 15 bytes of a thread's name, and Android gives a main thread the last 15 of its package. */
enum {
	THREAD_NAME_BYTES = 15
};

/* Whether that is how the name came about. False for a NULL package. */
bool thread_name_is_end_of(const char *name, const char *package);
