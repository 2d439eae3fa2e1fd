/*
 * `dumpsys graphicsstats`. From Android 8 both times are wall-clock ms, although they say ns. Android 6 and 7 print
 * no version and no end, and their `Stats since` really is monotonic ns.
 *
 *	Package: com.example.app
 *	Version: 218
 *	Stats since: 1773100800000ns
 *	Stats end: 1773187199000ns
 *	(the rest of a summary)
 */
#include "importers/gfx/graphicsstats_text.h"

#include "analyzer/base/names.h"
#include "importers/gfx/cells.h"
#include "importers/gfx/summary_block.h"

struct entry {
	struct sink *sink;
	char *package; /* NULL between entries */
	struct summary_block block;
};

static void *open_parser(struct text *text)
{
	struct entry *entry = g_new0(struct entry, 1);
	entry->sink = text->sink;
	summary_block_init(&entry->block, SOURCE_GRAPHICSSTATS);
	return entry;
}

static void end_entry(void *state)
{
	struct entry *entry = state;
	struct summary *summary = &entry->block.summary;
	if (entry->package && summary_block_check(&entry->block, entry->sink)) {
		summary->subject.package = entry->package;
		if (is_known(summary->version_code) || is_known(entry->block.stats_end)) {
			summary->start_unix_ms = summary->stats_since_ns;
			summary->end_unix_ms = entry->block.stats_end;
			summary->stats_since_ns = UNKNOWN;
		}
		sink_format(entry->sink, "graphicsstats-text");
		sink_put(entry->sink, summary);
	}
	g_clear_pointer(&entry->package, g_free);
}

static bool take_line(void *state, const struct line *line)
{
	struct entry *entry = state;
	struct span text = without_padding(span_trim(line->text));
	struct span rest = text;
	if (span_take_prefix(&rest, "Package: ")) {
		end_entry(entry);
		entry->package = name_from_bytes(span_trim_start(rest));
		summary_block_reset(&entry->block);
		return true;
	}
	if (!entry->package || !text.size)
		return false;
	bool has_begun = !summary_block_is_empty(&entry->block);
	int64_t version_code;
	if (!has_begun && span_take_prefix(&rest, "Version: ") && span_to_i64(span_trim_start(rest), &version_code)) {
		entry->block.summary.version_code = version_code;
		return true;
	}
	if (!has_begun && span_starts_with(text, "UID: "))
		return true;
	enum block_fit fit = summary_block_take(&entry->block, text, line, entry->sink);
	/* Other services print "Package:" too, with other lines after it. */
	if (fit == BLOCK_IS_FULL || (fit != BLOCK_TAKES && !has_begun))
		end_entry(entry);
	return fit == BLOCK_TAKES;
}

const struct line_parser graphicsstats_text_parser = {
	.open = open_parser,
	.take = take_line,
	.pause = end_entry,
	.end_section = end_entry,
	.close = g_free,
};
