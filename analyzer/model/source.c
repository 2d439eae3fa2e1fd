#include "analyzer/model/source.h"

#include <glib.h>

const struct source_info source_infos[SOURCE_COUNT] = {
	[SOURCE_GFXINFO] = { "gfxinfo", "frame time" },
	[SOURCE_PERFETTO] = { "perfetto", "frame time", .janky_meaning = "were late or dropped on the frame timeline",
			      .no_jank_reason = "the trace gives these frames no jank type" },
	[SOURCE_MACROBENCHMARK] = { "macrobenchmark", "CPU frame time", .janky_meaning = "overran their deadline",
				    .no_jank_reason = "these frames have no frameOverrunMs, which Macrobenchmark gives "
						      "from Android 12" },
	[SOURCE_ATRACE] = { "atrace", "CPU frame time", .janky_meaning = "took more than a refresh interval" },
	[SOURCE_SF_LATENCY] = { "sf-latency", "present interval", .has_present_intervals = true,
				.no_jank_reason = "--latency shows when frames appeared, not when they were due" },
	[SOURCE_SF_TIMESTATS] = { "sf-timestats", "present interval", .has_present_intervals = true,
				  .janky_meaning = "were late on the frame timeline",
				  .no_jank_reason = "the frame timeline judged none of these frames (it needs Android "
						    "12, and leaves out most SurfaceViews)" },
	[SOURCE_GRAPHICSSTATS] = { "graphicsstats", "frame time" },
	[SOURCE_LOG] = { "log", "frame time", .no_jank_reason = "a log holds no frames" },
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
