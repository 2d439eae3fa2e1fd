#include "analyzer/source.h"

#include <glib.h>

const struct source_info source_infos[SOURCE_COUNT] = {
	[SOURCE_GFXINFO] = { "gfxinfo", "frame time" },
	[SOURCE_GRAPHICSSTATS] = { "graphicsstats", "frame time" },
};

const char *source_name(enum source source)
{
	return source_infos[source].name;
}

enum source source_named(const char *name)
{
	enum source source = 0;
	while (source < SOURCE_COUNT && g_strcmp0(source_infos[source].name, name) != 0)
		source++;
	return source;
}
