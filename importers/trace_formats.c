#include "importers/trace_formats.h"

#include "importers/macrobenchmark.h"
#include "importers/perfetto/trace.h"
#include "importers/surfaceflinger/latency.h"
#include "importers/surfaceflinger/timestats.h"

const struct file_importer *const trace_file_importers[] = { &macrobenchmark_importer, &perfetto_importer, NULL };
const struct line_parser *const trace_line_parsers[] = { &sf_timestats_parser, &sf_latency_parser, NULL };
