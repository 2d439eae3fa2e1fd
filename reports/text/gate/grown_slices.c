#include "reports/text/gate/grown_slices.h"

enum {
	TOLD_SLICES = 3
};

void tell_grown_slices(const struct page *page, const struct grown_slices *grown)
{
	const double *largest_ms = grown->slices[0].self_ms;
	for (size_t i = 0; i < MIN(grown->count, TOLD_SLICES); i++) {
		const struct slice_growth *slice = &grown->slices[i];
		const double *self_ms = slice->self_ms;
		if (self_ms[CANDIDATE] - self_ms[BASELINE] < (largest_ms[CANDIDATE] - largest_ms[BASELINE]) / 5)
			break;
		page_paragraph(page, PAGE_INDENT, "%s grew from %.1f to %.1f ms a frame, on %s%s.", slice->name,
			       self_ms[BASELINE], self_ms[CANDIDATE],
			       slice->thread == MAIN_THREAD ? "the main thread" : "RenderThread",
			       slice->is_before_frame ? " before doFrame" : "");
	}
}
