/* The kinds of failure. Only main() turns one into an exit status. */
#pragma once

#include "analyzer/base/cleanup.h"

#define GFX_ERROR gfx_error_quark()
GQuark gfx_error_quark(void);

enum gfx_error {
	GFX_ERROR_USAGE,
	GFX_ERROR_IO,
	GFX_ERROR_DATABASE,
	GFX_ERROR_INPUT,   /* one file is damaged or past a limit; an import goes on with the next */
	GFX_ERROR_NO_DATA, /* not enough data to answer */
};

/* Sets the error and returns false, for `return gfx_fail(...)`. */
G_GNUC_PRINTF(3, 4) bool gfx_fail(GError **error, enum gfx_error code, const char *format, ...);

/* Hands `cause` over to the caller's error and returns false. */
bool gfx_propagate(GError **error, GError **cause);
