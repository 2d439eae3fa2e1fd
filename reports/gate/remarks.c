#include "reports/gate/remarks.h"

void tell_remarks(const struct page *page, const struct remarks *remarks, enum detail detail)
{
	for (guint i = 0; i < remarks->obstacles->len; i++)
		page_paragraph(page, PAGE_INDENT, "%s", g_array_index(remarks->obstacles, struct caution, i).text);
	for (guint i = 0; detail != DETAIL_BRIEF && i < remarks->cautions->len; i++)
		page_paragraph(page, PAGE_INDENT, "Note: %s", g_array_index(remarks->cautions, struct caution, i).text);
}
