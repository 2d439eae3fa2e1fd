#include "importers/registry/formats.h"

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
#include "importers/input/decoder.h"
#include "importers/log/parsers.h"
#include "importers/macrobenchmark.h"
#include "importers/perfetto/trace.h"
#include "importers/spoiled.h"
#include "importers/surfaceflinger/latency.h"
#include "importers/surfaceflinger/timestats.h"
#include "importers/text.h"

/* Most specific first: protobuf has no magic number. */
static const struct file_importer *const file_importers[] = {
	&compressed_atrace_importer, &graphicsstats_file_importer, &graphicsstats_dump_importer,
	&macrobenchmark_importer,    &perfetto_importer,           &incident_importer,
};

/* Parsers that take bare numbers come after the others, and those that only look at lines come last. */
static const struct line_parser *const line_parsers[] = {
	&ftrace_text_parser,   &gfxinfo_parser,      &graphicsstats_text_parser, &bugreport_parser,
	&device_facts_parser,  &sf_timestats_parser, &sf_latency_parser,         &cpuinfo_parser,
	&cpu_recording_parser, &logcat_parser,       &anr_trace_parser,          &dropbox_list_parser,
	&am_start_parser,      &device_state_parser,
};

/* These files can be months older than their bugreport, so their build and their CPU figures are not the report's. */
static const struct line_parser *const old_anr_parsers[] = { &anr_trace_parser };

static bool is_bugreports_anr(const char *path)
{
	return strstr(path, "FS/data/anr/") || strstr(path, "FS/data/system/dropbox/");
}

static const struct file_importer *file_importer_for(struct span head, struct span text)
{
	for (size_t i = 0; i < G_N_ELEMENTS(file_importers); i++)
		if (file_importers[i]->sniff(file_importers[i]->is_text ? text : head))
			return file_importers[i];
	return NULL;
}

static bool is_binary_capture(struct span head)
{
	return file_importer_for(head, head) != NULL;
}

int64_t import_memory_bytes(struct span head, int64_t size_bytes)
{
	/* Of the formats that are read as streams, traces need the most: 12 MiB for 30 MB, and 30 MiB for 1 GB. */
	enum {
		BUFFER_BYTES = 14 << 20,
		BYTES_PER_KEPT_BYTE = 64,
	};
	head = span_first(head, SNIFF_HEAD_BYTES);
	g_autoptr(GString) decoded = decode_text(head);
	const struct file_importer *importer = file_importer_for(head, (struct span){ decoded->str, decoded->len });
	int64_t held_bytes = importer ? importer->memory_per_byte * MIN(size_bytes, INT32_MAX) : 0;
	return MIN(size_bytes, BUFFER_BYTES / 2) * 2 + size_bytes / BYTES_PER_KEPT_BYTE + held_bytes;
}

void import_file(struct reader *reader, const char *relative_path, struct sink *sink)
{
	struct span head = span_first(reader_peek(reader, SNIFF_HEAD_BYTES), SNIFF_HEAD_BYTES);
	g_autoptr(GString) decoded = decode_text(head);
	struct span text = { decoded->str, decoded->len };
	const struct file_importer *importer = file_importer_for(head, text);
	const char *cause = importer ? NULL : spoiled_by(head, text, is_binary_capture);
	AUTO_FREE(decoder) decoder = importer && !importer->is_text ? NULL : decoder_new(reader);
	if (decoder)
		reader = decoder_text(decoder);
	if (importer)
		importer->read(reader, sink);
	else if (cause)
		sink_warn(sink, UNKNOWN, "cannot be used: %s", cause);
	else if (is_bugreports_anr(relative_path))
		import_text(reader, &(struct text){ sink, relative_path }, old_anr_parsers,
			    G_N_ELEMENTS(old_anr_parsers));
	else
		import_text(reader, &(struct text){ sink, relative_path }, line_parsers, G_N_ELEMENTS(line_parsers));
}
