/* The clock speed of each cluster of cores over time. */
#include "reports/charts/chart.h"
#include "reports/charts/cpu/load_panel.h"
#include "reports/charts/plot/sheet.h"

#define KHZ_PER_GHZ 1e6

enum {
	BODY_HEIGHT = 340
};

static const struct cpu_cluster *cluster_at(const struct cpu_recording *recording, guint index)
{
	return &g_array_index(recording->clusters, struct cpu_cluster, index);
}

static bool has_data(const struct chart *chart)
{
	for (guint i = 0; i < chart->recording->clusters->len; i++)
		if (cluster_at(chart->recording, i)->khz.intervals > 1)
			return true;
	return false;
}

static double top_khz(const struct cpu_cluster *cluster)
{
	return fmax(cluster->khz.max, (double)known_or(cluster->max_khz, 0));
}

static struct phrase cluster_label(const struct cpu_cluster *cluster)
{
	struct phrase label = phrase_printf("%s: mean %s", cluster_phrase(cluster).text,
					    phrase_decimal(cluster->khz.mean / KHZ_PER_GHZ, 2).text);
	return is_known(cluster->max_khz)
		       ? phrase_printf("%s of %.2f GHz", label.text, (double)cluster->max_khz / KHZ_PER_GHZ)
		       : phrase_printf("%s GHz", label.text);
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct cpu_recording *recording = chart->recording;
	AUTO_CLEAR(load_placement) placement = load_placement_of(recording);
	/* The last clusters are the fastest, and the ones that draw frames. */
	guint count = MIN(recording->clusters->len, SERIES_COUNT);
	const struct cpu_cluster *clusters = cluster_at(recording, recording->clusters->len - count);
	const struct cpu_cluster *fastest = clusters;
	struct phrase labels[SERIES_COUNT];
	struct legend_entry legend[SERIES_COUNT];
	for (guint i = 0; i < count; i++) {
		labels[i] = cluster_label(&clusters[i]);
		legend[i] = (struct legend_entry){ labels[i].text, SWATCH_LINE, series_style(i).pen };
		fastest = top_khz(&clusters[i]) > top_khz(fastest) ? &clusters[i] : fastest;
	}
	struct phrase title =
		phrase_printf("%s ran at %s to %s GHz", phrase_capitalized(cluster_phrase(fastest).text).text,
			      phrase_decimal(fastest->lowest_khz / KHZ_PER_GHZ, 2).text,
			      phrase_decimal(fastest->khz.max / KHZ_PER_GHZ, 2).text);
	g_autofree char *subject = recording_caption(recording);
	g_autoptr(GString) note = g_string_new("A low frequency alone is no fault: idle cores slow down.");
	for (const struct cpu_cluster *cluster = clusters; cluster < clusters + count; cluster++)
		if (cluster_was_capped(cluster))
			note_add(note, "The system capped %s at %.2f GHz.", cluster_phrase(cluster).text,
				 (double)cluster->lowest_limit_khz / KHZ_PER_GHZ);
	if (is_load_reduced(&placement, sheet_width(canvas) - PLOT_GUTTER))
		note_add(note, "Lines are means of several samples, over their range in pale.");
	if (count < recording->clusters->len)
		note_add(note, "Not shown: the first %s.",
			 phrase_plural(recording->clusters->len - count, "cluster").text);

	struct box body = sheet_begin(canvas, &(struct sheet){ title.text, subject, samples_caption(recording).text,
							       legend, count, note->str, BODY_HEIGHT });
	struct plot plot =
		plot_in(canvas, body, load_time_axis(&placement),
			(struct axis){ .high = top_khz(fastest) * 1.05 / KHZ_PER_GHZ, .title = "Frequency (GHz)" });
	plot_draw_axes(&plot);
	plot.y.high *= KHZ_PER_GHZ;
	for (guint i = 0; i < count; i++)
		draw_load_line(&plot, &placement, clusters[i].khz_series, series_style(i).pen);
}

const struct chart_kind frequency_chart = {
	"frequency", "a CPU recording with scaling_cur_freq or time_in_state", SCOPE_RECORDING, has_data, draw,
};
