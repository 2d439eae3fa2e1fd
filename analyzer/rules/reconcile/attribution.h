/* Whose frames they are, where a capture does not name the app plainly. */
#pragma once

#include "analyzer/model/records.h"

/* A process bears its parent's name, such as "zygote64", for a moment after its fork. False for NULL. */
bool process_name_is_placeholder(const char *process);

/* A bar, a splash screen, an animation's leash and the like. Some carry an app's name, but the system draws them. */
bool layer_is_of_system(const char *layer_name);

/*
 * Returns `given`, the package that the user named, if it may stand for a subject that names none; else NULL.
 * SurfaceFlinger's sources hold the layers of the whole screen, so not all that is unnamed there is the app's.
 */
const char *package_given_to(enum source source, const char *window_name, const char *given);
