#include "reports/charts/gate/parts.h"

#include "reports/charts/captions.h"
#include "reports/wording/gate.h"

#include <math.h>

struct axis value_axis(double low, double high, double least_span)
{
	double padding = fmax((least_span - (high - low)) / 2, 0.12 * (high - low));
	padding = padding > 0 ? padding : fmax(1, fabs(low) / 10);
	return (struct axis){ SCALE_LINEAR, low < 0 ? low - padding : fmax(0, low - padding), high + padding,
			      .low_inset = 6 };
}

char *quantity_axis_title(const struct quantity *quantity)
{
	return *quantity->unit ? g_strdup_printf("%s (%s)", quantity->title, quantity->unit)
			       : g_strdup(quantity->title);
}

void draw_open_end(struct canvas *canvas, struct point at, uint32_t color)
{
	struct pen pen = { color, 1.2 };
	struct point tip = { at.x, at.y - OPEN_END_HEIGHT };
	canvas_line(canvas, at, tip, pen);
	canvas_polyline(canvas, (struct point[]){ { tip.x - 3, tip.y + 4 }, tip, { tip.x + 3, tip.y + 4 } }, 3, pen);
	canvas_reserve(canvas, (struct box){ at.x - 3, tip.y, at.x + 3, at.y });
}

void note_add_open_end(GString *note, const struct quantity *quantity, double lower_bound)
{
	note_add(note, "An arrow marks %s of %s.", quantity->title, bounded_phrase(quantity, lower_bound, true).text);
}

bool write_subject_chart(struct chart_writer *writer, const struct canvas *canvas, const struct app_key *key,
			 const char *detail, const char *ending, GError **error)
{
	const char *const *labels = key->labels.values;
	const char *const parts[] = { labels[LABEL_PACKAGE], labels[LABEL_SCENARIO], labels[LABEL_DEVICE],
				      source_name(key->source), detail };
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
		if (parts[i])
			g_ptr_array_add(names, (char *)parts[i]);
	return write_named_chart(writer, canvas, names, ending, error);
}
