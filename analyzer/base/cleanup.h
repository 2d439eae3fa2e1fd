/* GLib's automatic cleanup for plain `struct x` types, which g_autoptr cannot name without a typedef. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* `AUTO_FREE(store) store = store_open(...);` releases the store at the end of the scope. */
#define AUTO_FREE(name) __attribute__((cleanup(name##_auto_free), unused)) struct name *
#define DEFINE_AUTO_FREE(name, release) \
	G_GNUC_UNUSED static inline void name##_auto_free(struct name **pointer) \
	{ \
		if (*pointer) \
			release(*pointer); \
	}

/* AUTO_CLEAR(facts) facts = { 0 }; calls facts_clear() at the end of the scope. */
#define AUTO_CLEAR(name) __attribute__((cleanup(name##_clear))) struct name
