#include "reports/gate/chart_parts.h"

#include <math.h>

struct axis value_axis(double low, double high, double least_span)
{
	double padding = fmax((least_span - (high - low)) / 2, 0.12 * (high - low));
	padding = padding > 0 ? padding : fmax(1, fabs(low) / 10);
	return (struct axis){ SCALE_LINEAR, low < 0 ? low - padding : fmax(0, low - padding), high + padding,
			      .low_inset = 6 };
}

bool write_subject_chart(const struct canvas *canvas, const struct app *app, const char *detail, const char *ending,
			 const struct chart_output *output, GPtrArray *paths, GError **error)
{
	const char *const *labels = app->key.labels.values;
	const char *const parts[] = { labels[LABEL_PACKAGE], labels[LABEL_SCENARIO], labels[LABEL_DEVICE],
				      source_name(app->key.source), detail };
	g_autoptr(GPtrArray) names = g_ptr_array_new();
	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
		if (parts[i])
			g_ptr_array_add(names, (char *)parts[i]);
	g_autofree char *stem = file_stem(names, ending);
	return write_canvas(canvas, stem, output, paths, error);
}
