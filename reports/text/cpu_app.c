/* What the recordings say of one app. */
#include "reports/text/cpu.h"

#include "reports/wording.h"

void write_app_cpu_text(const struct page *page, const struct report *report, const struct app *app)
{
	for (guint i = 0; i < report->cpu->recordings->len; i++) {
		const struct cpu_recording *recording = report->cpu->recordings->pdata[i];
		if (labels_compare(&recording->labels, &app->origin->labels) == 0 && recording->busy_pct.intervals)
			page_paragraph(page, 2, "CPU  machine %.0f%% busy (p95 %.0f%%)", recording->busy_pct.mean,
				       recording->busy_pct.p95);
	}
}
