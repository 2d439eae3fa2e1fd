#include "reports/html/history/markup.h"

#include "analyzer/base/names.h"
#include "reports/html/history/sparkline.h"
#include "reports/page/escape.h"

void write_element(FILE *out, const char *tag, const char *style, const char *text)
{
	g_autofree char *escaped = markup_escape(text);
	if (style)
		fprintf(out, "<%s class=\"%s\">%s</%s>", tag, style, escaped, tag);
	else
		fprintf(out, "<%s>%s</%s>", tag, escaped, tag);
}

void begin_link(FILE *out, const char *style, const char *address)
{
	g_autofree char *escaped = markup_escape(address);
	fprintf(out, "<a class=\"%s\" href=\"#%s\">", style, escaped);
}

void begin_series_link(FILE *out, const char *style, const struct watched_series *watched, const struct run *run)
{
	g_autofree char *subject = runs_address(&watched->subject->key);
	g_autoptr(GString) address = g_string_new(subject);
	address_add(address, "metric", watched->series->quantity.key);
	g_autofree char *run_name = run ? name_printable(run->name) : NULL; /* as the script knows it */
	address_add(address, "run", run_name);
	begin_link(out, style, address->str);
}

void write_series_sparkline(FILE *out, const struct watch *watch, const struct watched_series *watched,
			    const struct shift *shift, const char *tone, size_t run_count)
{
	const struct history_series *series = watched->series;
	g_autoptr(GArray) points = g_array_new(false, false, sizeof(struct spark_point));
	size_t last = watch->runs->len - 1;
	struct sparkline sparkline = {
		&series->quantity, points, last - MIN(last, run_count - 1), last,
		.ends_absent = run_position(watch, point_at(series, series->points->len - 1)->run) < last
	};
	FOR_EACH(const struct history_point, point, series->points) {
		bool is_affected = shift && point_index >= shift->index &&
				   (shift->kind != SHIFT_FIXED || point_index < shift->undone_index);
		struct spark_point spark = { run_position(watch, point->run), point->datum.value,
					     is_affected ? tone : "line-0" };
		if (spark.position >= sparkline.first)
			g_array_append_val(points, spark);
	}
	write_sparkline(out, &sparkline);
}
