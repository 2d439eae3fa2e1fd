#include "reports/text/gate/comment.h"

#include "reports/page/buffer.h"
#include "reports/text/gate/overview.h"
#include "reports/text/report.h"

enum {
	MOST_FULL_ENTRIES = 6,
	GITHUB_LIMIT = 65536,             /* characters; as many bytes are within it however they are counted */
	ROOM_BYTES = GITHUB_LIMIT - 2048, /* the rest is for saying what was cut */
};

/* The overview, one gate, or the report. */
struct section {
	char *text;
	const char *whole_file;
};

static void section_clear(void *section)
{
	g_free(((struct section *)section)->text);
}

static void add_section(GArray *sections, struct buffer *buffer, const char *whole_file)
{
	g_array_append_vals(sections, &(struct section){ g_strdup(buffer_content(buffer).data), whole_file }, 1);
}

/* If a gate was asked for, the first section is the overview. */
static GArray *sections_of(const struct gate_results *gates, const struct report *report, enum detail detail)
{
	GArray *sections = array_new_with_clear(sizeof(struct section), section_clear);
	if (gates_were_asked_for(gates)) {
		AUTO_FREE(buffer) buffer = buffer_new();
		struct page page = page_of_markdown(buffer->stream);
		tell_overview(&page, gates);
		add_section(sections, buffer, "summary.txt");
	}
	struct gate_results parts[MAX_GATE_PARTS];
	for (size_t i = 0, count = split_gates(gates, parts); i < count; i++) {
		if (parts[i].problem) /* the overview has all of it */
			continue;
		AUTO_FREE(buffer) buffer = buffer_new();
		struct page page = page_of_markdown(buffer->stream);
		tell_gates(&page, &parts[i], detail);
		add_section(sections, buffer, "summary.txt");
	}
	if (report && !gates->check && !gates->comparison) {
		AUTO_FREE(buffer) buffer = buffer_new();
		struct page page = page_of_markdown(buffer->stream);
		write_report_text(&page, report);
		add_section(sections, buffer, "report.md");
	}
	return sections;
}

/* Returns the sections' total size once each is cut to `most_bytes`. */
static size_t size_within(const GArray *sections, size_t most_bytes)
{
	size_t size = 0;
	for (guint i = 0; i < sections->len; i++)
		size += strnlen(g_array_index(sections, struct section, i).text, most_bytes);
	return size;
}

static size_t count_headings(const char *text)
{
	size_t count = 0;
	for (const char *line = text; line; line = strchr(line + 1, '\n'))
		count += strncmp(line + (*line == '\n'), "### ", 4) == 0;
	return count;
}

/* Cuts after a whole paragraph or table. */
static void write_section(const struct page *page, const struct section *section, size_t most_bytes)
{
	if (strlen(section->text) <= most_bytes) {
		fputs(section->text, page->out);
		return;
	}
	const char *gap = g_strrstr_len(section->text, (gssize)most_bytes, "\n\n");
	const char *rest = gap ? gap + 2 : section->text;
	fprintf(page->out, "%.*s", (int)(rest - section->text), section->text);
	page_paragraph(page, 0, "Cut here to fit a comment. The rest, with %zu more entries, is in %s.",
		       count_headings(rest), section->whole_file);
}

void write_comment(FILE *out, const struct gate_results *gates, const struct report *report)
{
	guint entries =
		(gates->check ? gates->check->apps->len : 0) + (gates->comparison ? gates->comparison->pairs->len : 0);
	enum detail detail = entries > MOST_FULL_ENTRIES ? DETAIL_PROBLEMS : DETAIL_FULL;
	g_autoptr(GArray) sections = sections_of(gates, report, detail);
	bool is_brief = entries && size_within(sections, GITHUB_LIMIT) > ROOM_BYTES;
	if (is_brief) {
		g_array_unref(sections);
		sections = sections_of(gates, report, DETAIL_BRIEF);
	}
	/* The long sections share the room equally, so that one gate's failures cannot crowd out another's. */
	size_t most_bytes = ROOM_BYTES;
	while (size_within(sections, most_bytes) > ROOM_BYTES)
		most_bytes -= most_bytes / 64;
	struct page page = page_of_markdown(out);
	bool has_fold = gates_were_asked_for(gates) && sections->len > 1;
	for (guint i = 0; i < sections->len; i++) {
		if (has_fold && i == 1)
			page_begin_fold(&page, entries ? "Details of each scenario, the worst first" : "Details");
		write_section(&page, &g_array_index(sections, struct section, i), most_bytes);
	}
	if (is_brief)
		page_paragraph(&page, 0,
			       "To fit a comment, this leaves out the tables and what passed. They are in summary.txt "
			       "and report.html.");
	if (has_fold)
		page_end_fold(&page);
}
