#include "reports/text/gate/remarks.h"

enum {
	MOST_BRIEF_REMARKS = 20,
	MOST_UNFOLDED_ENTRIES = 3,
};

static void tell_list(const struct page *page, const GArray *list, const char *opening, guint most)
{
	for (guint i = 0; i < MIN(list->len, most); i++)
		page_paragraph(page, PAGE_INDENT, "%s%s", opening, g_array_index(list, struct caution, i).text);
	if (list->len > most)
		page_paragraph(page, PAGE_INDENT, "%s%u more are in summary.txt.", opening, list->len - most);
}

void tell_remarks(const struct page *page, const struct remarks *remarks, enum detail detail)
{
	tell_list(page, remarks->obstacles, "", G_MAXUINT);
	if (detail != DETAIL_BRIEF)
		tell_list(page, remarks->cautions, "Note: ", G_MAXUINT);
}

void tell_gate_remarks(const struct page *page, const struct remarks *remarks, enum detail detail)
{
	guint most = detail == DETAIL_BRIEF ? MOST_BRIEF_REMARKS : G_MAXUINT;
	tell_list(page, remarks->obstacles, "", most);
	tell_list(page, remarks->cautions, "Note: ", most);
}

void tell_digest(const struct page *page, const GArray *digest)
{
	AUTO_CLEAR(remarks) remarks = remarks_new();
	remark_on_digest(remarks.cautions, digest);
	tell_remarks(page, &remarks, DETAIL_FULL);
}

void begin_passes(const struct page *page, guint entry_count, bool *is_folded)
{
	if (*is_folded || page->format != PAGE_HTML || entry_count <= MOST_UNFOLDED_ENTRIES)
		return;
	page_begin_fold(page, "What passed");
	*is_folded = true;
}
