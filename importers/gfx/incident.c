/*
 * An incident report, which a bugreport carries as proto/incident_report.proto: one protobuf message with a header
 * and then a field for each section. Only the graphicsstats section is read.
 */
#include "importers/gfx/incident.h"

#include "importers/gfx/graphicsstats_proto.h"
#include "importers/protobuf.h"

enum {
	METADATA_FIELD = 2,
	FIRST_SECTION = 1000,
	LAST_SECTION = 9999,
	GRAPHICSSTATS_SECTION = 3019,
};

static bool sniff(struct span head)
{
	struct proto_field field;
	while (proto_take_field(&head, &field) && field.is_delimited) {
		if (field.number > METADATA_FIELD)
			return field.number >= FIRST_SECTION && field.number <= LAST_SECTION;
		head = span_from(head, field.size);
	}
	return false;
}

static void read_report(struct reader *reader, struct sink *sink)
{
	struct proto_field field;
	while (proto_next_field(reader, &field) == PROTO_FIELD && field.is_delimited && field.size <= INT32_MAX) {
		int64_t end_offset = reader_offset(reader) + (int64_t)field.size;
		if (field.number == GRAPHICSSTATS_SECTION) {
			sink_format(sink, "incident-report");
			graphicsstats_read_dump(reader, end_offset, sink);
		}
		if (reader_offset(reader) > end_offset ||
		    !reader_skip(reader, (uint64_t)(end_offset - reader_offset(reader))))
			return;
	}
}

const struct file_importer incident_importer = { sniff, read_report };
