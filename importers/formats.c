#include "importers/formats.h"

#include "importers/bugreport.h"
#include "importers/cpu/formats.h"
#include "importers/device_facts.h"
#include "importers/gfx/gfxinfo.h"
#include "importers/gfx/graphicsstats_proto.h"
#include "importers/gfx/graphicsstats_text.h"
#include "importers/gfx/incident.h"
#include "importers/spoiled.h"
#include "importers/text.h"
#include "importers/trace_formats.h"

/* Each list ends in NULL. Most specific first: protobuf has no magic number. */
static const struct file_importer *const *const file_importers[] = {
	(const struct file_importer *const[]){ &graphicsstats_file_importer, &graphicsstats_dump_importer, NULL },
	trace_file_importers,
	(const struct file_importer *const[]){ &incident_importer, NULL },
};

static const struct line_parser *const *const line_parsers[] = {
	(const struct line_parser *const[]){ &gfxinfo_parser, &graphicsstats_text_parser, &bugreport_parser,
					     &device_facts_parser, NULL },
	trace_line_parsers,
	cpu_line_parsers,
};

static const struct file_importer *file_importer_for(struct span head)
{
	for (size_t i = 0; i < G_N_ELEMENTS(file_importers); i++)
		for (const struct file_importer *const *importer = file_importers[i]; *importer; importer++)
			if ((*importer)->sniff(head))
				return *importer;
	return NULL;
}

static void import_lines(struct reader *reader, const char *relative_path, struct sink *sink)
{
	g_autoptr(GPtrArray) parsers = g_ptr_array_new();
	for (size_t i = 0; i < G_N_ELEMENTS(line_parsers); i++)
		for (const struct line_parser *const *parser = line_parsers[i]; *parser; parser++)
			g_ptr_array_add(parsers, (void *)*parser);
	import_text(reader, &(struct text){ sink, relative_path }, (const struct line_parser *const *)parsers->pdata,
		    parsers->len);
}

static bool is_binary_capture(struct span head)
{
	return file_importer_for(head) != NULL;
}

void import_file(struct reader *reader, const char *relative_path, struct sink *sink)
{
	struct span head = span_first(reader_peek(reader, SNIFF_HEAD_BYTES), SNIFF_HEAD_BYTES);
	const struct file_importer *importer = file_importer_for(head);
	const char *cause = importer ? NULL : spoiled_by(head, is_binary_capture);
	if (importer)
		importer->read(reader, sink);
	else if (cause)
		sink_warn(sink, UNKNOWN, "cannot be used: %s", cause);
	else
		import_lines(reader, relative_path, sink);
}
