#include "analyzer/base/error.h"

G_DEFINE_QUARK(gfxreport, gfx_error)

bool gfx_fail(GError **error, enum gfx_error code, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_propagate_error(error, g_error_new_valist(GFX_ERROR, (int)code, format, arguments));
	va_end(arguments);
	return false;
}

bool gfx_propagate(GError **error, GError **cause)
{
	g_propagate_error(error, g_steal_pointer(cause));
	return false;
}
