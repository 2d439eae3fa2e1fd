#include "reports/charts/cpu/load_panel.h"

char *recording_caption(const struct cpu_recording *recording)
{
	const char *const *labels = recording->labels.values;
	GString *text = g_string_new("CPU");
	if (strcmp(recording->name, ".") != 0)
		g_string_append_printf(text, CAPTION_SEPARATOR "%s", recording->name);
	static const struct {
		enum label label;
		const char *prefix;
	} parts[] = {
		{ LABEL_SCENARIO, "" }, { LABEL_ITERATION, "iteration " }, { LABEL_DEVICE, "" }, { LABEL_RUN, "run " }
	};
	for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
		if (labels[parts[i].label])
			g_string_append_printf(text, CAPTION_SEPARATOR "%s%s", parts[i].prefix, labels[parts[i].label]);
	return g_string_free(text, false);
}

struct phrase samples_caption(const struct cpu_recording *recording)
{
	struct phrase text = phrase_printf("%s from %s", phrase_plural(recording->samples, "sample").text,
					   cpu_source_name(recording->source));
	if (is_known(recording->duration_ns))
		text = phrase_printf("%s over %s", text.text, phrase_duration(recording->duration_ns).text);
	if (is_known(recording->core_count))
		text = phrase_printf("%s" CAPTION_SEPARATOR "%s", text.text,
				     phrase_plural(recording->core_count, "core").text);
	return text;
}

struct axis load_time_axis(const struct load_placement *placement)
{
	return (struct axis){ placement->has_times ? SCALE_LINEAR : SCALE_WHOLE, 0, placement->length,
			      placement->has_times ? "Time since the recording began (s)"
						   : "Sample (the capture has no times)",
			      .high_inset = 6 };
}

bool is_load_reduced(const struct load_placement *placement, double width_px)
{
	return (double)placement->count > width_px / 2;
}

struct step {
	double left;
	double right;
	struct load_column load;
};

/* Returns a struct step for each range of equal pixel columns that have a value. */
static GArray *steps_of(const struct load_placement *placement, const float *values, double left, double right,
			double column_px)
{
	size_t count = (size_t)fmax((right - left) / column_px, 1);
	g_autofree struct load_column *columns = load_columns(placement, values, count);
	GArray *steps = g_array_new(false, false, sizeof(struct step));
	double width = (right - left) / (double)count;
	for (size_t first = 0, end = 1; first < count; first = end++) {
		while (end < count && columns[end].mean == columns[first].mean &&
		       columns[end].highest == columns[first].highest)
			end++;
		struct step step = { left + width * (double)first, left + width * (double)end, columns[first] };
		if (!isnan(step.load.mean))
			g_array_append_val(steps, step);
	}
	return steps;
}

void draw_load_area(const struct plot *plot, const struct load_placement *placement, const float *values)
{
	g_autoptr(GArray) steps = steps_of(placement, values, plot->x.low_px, plot->x.high_px, 1);
	for (int is_mean = !is_load_reduced(placement, box_width(plot->area)); is_mean <= 1; is_mean++) {
		FOR_EACH(const struct step, step, steps) {
			double top = scale_px(&plot->y, is_mean ? step->load.mean : step->load.highest);
			canvas_box(plot->canvas, (struct box){ step->left, top, step->right, plot->area.bottom },
				   is_mean ? COLOR_DATA : COLOR_DATA_LIGHT);
		}
	}
}

void draw_load_line(const struct plot *plot, const struct load_placement *placement, const float *values,
		    struct pen pen)
{
	/* A line with a step at each pixel would be a blot. */
	bool is_reduced = is_load_reduced(placement, box_width(plot->area));
	g_autoptr(GArray) steps = steps_of(placement, values, plot->x.low_px, plot->x.high_px, is_reduced ? 5 : 1);
	g_autoptr(GArray) points = g_array_new(false, false, sizeof(struct point));
	const struct step *all = (void *)steps->data;

	for (guint i = 0; is_reduced && i < steps->len; i++)
		canvas_box(plot->canvas,
			   (struct box){ all[i].left, scale_px(&plot->y, all[i].load.highest), all[i].right,
					 scale_px(&plot->y, all[i].load.lowest) },
			   color_with_alpha(pen.color, 0x30));
	pen.width = 1.6;
	for (guint i = 0; i < steps->len; i++) {
		double y = scale_px(&plot->y, all[i].load.mean);
		g_array_append_vals(points, (struct point[]){ { all[i].left, y }, { all[i].right, y } }, 2);
		if (i + 1 == steps->len || all[i + 1].left > all[i].right + 0.01) {
			canvas_polyline(plot->canvas, (void *)points->data, points->len, pen);
			g_array_set_size(points, 0);
		}
	}
}

/* One hue from pale to dark, which reads the same in grey. */
uint32_t load_shade(double busy_pct)
{
	const uint32_t idle = 0xe4edf6ff;
	const uint32_t busy = 0x0b2f57ff;
	double share = round(CLAMP(busy_pct, 0, 100) / 5) / 20;
	uint32_t color = 0xff;
	for (int shift = 8; shift < 32; shift += 8)
		color |= (uint32_t)lround((idle >> shift & 0xff) * (1 - share) + (busy >> shift & 0xff) * share)
			 << shift;
	return color;
}

void draw_load_strip(struct canvas *canvas, struct box box, const struct load_placement *placement, const float *values)
{
	g_autoptr(GArray) steps = steps_of(placement, values, box.left, box.right, 1);
	FOR_EACH(const struct step, step, steps) {
		/* The overlap keeps seams out of an SVG. */
		canvas_box(canvas, (struct box){ step->left, box.top, fmin(step->right + 0.4, box.right), box.bottom },
			   load_shade(step->load.mean));
	}
}
