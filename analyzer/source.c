#include "analyzer/source.h"

#include <glib.h>

static const char *const names[SOURCE_COUNT] = {
	[SOURCE_GFXINFO] = "gfxinfo",
	[SOURCE_GRAPHICSSTATS] = "graphicsstats",
};

const char *source_name(enum source source)
{
	return names[source];
}

enum source source_named(const char *name)
{
	enum source source = 0;
	while (source < SOURCE_COUNT && g_strcmp0(names[source], name) != 0)
		source++;
	return source;
}
