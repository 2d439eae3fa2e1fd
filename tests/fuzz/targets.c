#include "tests/fuzz/targets.h"

#include "importers/bugreport.h"
#include "importers/cpu/cpuinfo.h"
#include "importers/cpu/recording.h"
#include "importers/device_facts.h"
#include "importers/ftrace/compressed.h"
#include "importers/ftrace/text.h"
#include "importers/gfx/gfxinfo.h"
#include "importers/gfx/graphicsstats_proto.h"
#include "importers/gfx/graphicsstats_text.h"
#include "importers/gfx/incident.h"
#include "importers/log/parsers.h"
#include "importers/macrobenchmark.h"
#include "importers/perfetto/trace.h"
#include "importers/surfaceflinger/latency.h"
#include "importers/surfaceflinger/timestats.h"
#include "importers/text.h"
#include "tests/fuzz/checking_sink.h"
#include "tests/fuzz/layers.h"

const struct fuzz_target fuzz_targets[] = {
	{ "am-start", .parser = &am_start_parser },
	{ "anr-trace", .parser = &anr_trace_parser },
	{ "archive", .run = fuzz_archive },
	{ "atrace-compressed", .importer = &compressed_atrace_importer },
	{ "atrace-text", .parser = &ftrace_text_parser },
	{ "bugreport", .parser = &bugreport_parser },
	{ "cpu-recording", .parser = &cpu_recording_parser },
	{ "cpuinfo", .parser = &cpuinfo_parser },
	{ "device-facts", .parser = &device_facts_parser },
	{ "device-state", .parser = &device_state_parser },
	{ "dropbox-list", .parser = &dropbox_list_parser },
	{ "gfxinfo", .parser = &gfxinfo_parser },
	{ "graphicsstats-file", .importer = &graphicsstats_file_importer },
	{ "graphicsstats-proto", .importer = &graphicsstats_dump_importer },
	{ "graphicsstats-text", .parser = &graphicsstats_text_parser },
	{ "import", .run = fuzz_import },
	{ "incident", .importer = &incident_importer },
	{ "logcat", .parser = &logcat_parser },
	{ "macrobenchmark", .importer = &macrobenchmark_importer },
	{ "perfetto", .importer = &perfetto_importer },
	{ "perfetto-threads", .importer = &perfetto_importer },
	{ "sf-latency", .parser = &sf_latency_parser },
	{ "sf-timestats", .parser = &sf_timestats_parser },
	{ "text", .run = fuzz_text },
	{ 0 },
};

const struct fuzz_target *fuzz_target_named(const char *name)
{
	for (const struct fuzz_target *target = fuzz_targets; target->name; target++)
		if (g_strcmp0(target->name, name) == 0)
			return target;
	return NULL;
}

int64_t fuzz_target_run(const struct fuzz_target *target, struct span bytes)
{
	if (target->run)
		return target->run(bytes);
	struct checking_sink checker = checking_sink_new();
	AUTO_FREE(reader) reader = reader_of_bytes(bytes);
	if (target->parser)
		import_text(reader, &(struct text){ &checker.sink, "input" }, &target->parser, 1);
	else if (target->importer->sniff(span_first(bytes, SNIFF_HEAD_BYTES)))
		target->importer->read(reader, &checker.sink);
	return checker.records;
}
