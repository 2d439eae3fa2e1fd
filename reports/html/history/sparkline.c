#include "reports/html/history/sparkline.h"

#include "reports/charts/plot/scale.h"
#include "reports/html/history/content.h"

#include <math.h>

/* The box is large enough for whole numbers to do as coordinates. */
enum {
	WIDTH = 1000,
	HEIGHT = 200,
	INSET = 20,
};

static struct scale value_scale(const struct sparkline *sparkline)
{
	double low = sparkline->starts_at_zero ? 0 : INFINITY;
	double high = -INFINITY;
	FOR_EACH(const struct spark_point, point, sparkline->points) {
		low = fmin(low, point->value);
		high = fmax(high, point->value);
	}
	double span = fmax(high - low, least_span(sparkline->quantity, low));
	span = span > 0 ? span : 1;
	double start = fmax((low + high - span) / 2, low < 0 ? -INFINITY : 0);
	return (struct scale){ SCALE_LINEAR, start, start + span, HEIGHT - INSET, INSET };
}

static void write_move(FILE *out, char command, const struct scale *x, const struct scale *y,
		       const struct spark_point *point)
{
	fprintf(out, "%c%.0f %.0f", command, scale_px(x, (double)point->position), scale_px(y, point->value));
}

void write_sparkline(FILE *out, const struct sparkline *sparkline)
{
	const GArray *points = sparkline->points;
	struct scale x = { SCALE_LINEAR, (double)sparkline->first - 0.5, (double)sparkline->last + 0.5, 0, WIDTH };
	struct scale y = value_scale(sparkline);
	fprintf(out, "<svg class=\"spark\" viewBox=\"0 0 %d %d\" preserveAspectRatio=\"none\" aria-hidden=\"true\">",
		WIDTH, HEIGHT);
	if (sparkline->ends_absent) {
		double left =
			points->len
				? scale_px(&x,
					   (double)g_array_index(points, struct spark_point, points->len - 1).position +
						   0.5)
				: 0;
		fprintf(out, "<rect class=\"absent\" x=\"%.0f\" width=\"%.0f\" height=\"%d\"/>", left, WIDTH - left,
			HEIGHT);
	}
	FOR_EACH(const struct spark_point, point, points) {
		bool starts_line = !point_index || point->starts_line;
		bool ends_line = point_index + 1 == points->len || point[1].starts_line;
		if (starts_line || strcmp(point->style, point[-1].style) != 0) {
			fprintf(out, "<path class=\"%s\" d=\"", point->style);
			write_move(out, 'M', &x, &y, starts_line ? point : point - 1);
		}
		write_move(out, 'L', &x, &y, point);
		if (ends_line || strcmp(point->style, point[1].style) != 0)
			fputs("\"/>", out);
		if (ends_line) {
			fprintf(out, "<path class=\"dot %s\" d=\"", point->style);
			write_move(out, 'M', &x, &y, point);
			fputs("h0\"/>", out);
		}
	}
	fputs("</svg>", out);
}
