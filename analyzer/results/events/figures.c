#include "analyzer/results/events/figures.h"

#include "analyzer/results/events/selected.h"
#include "analyzer/rules/events/details.h"
#include "analyzer/rules/events/stalls.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

/* The seconds in which a headset drew. */
struct vr_sum {
	int64_t seconds;
	double frames;
	double stale_frames;
};

/* The sum of one package's events. The sum without a package also says whether its labels have a log. */
struct event_sum {
	struct labels labels;
	const struct capture *test_capture; /* set if it was measured on purpose, and not only seen in a log */
	bool has_log;
	int64_t stalls;
	int64_t anrs;
	int64_t longest_stall_ns;
	GArray *launches_ns;
	double pss_kb;
	struct vr_sum vr;
	int64_t vr_pid;         /* of `vr`, while the processes have no name */
	struct vr_sum other_vr; /* of the pid before it that drew longest */
};

struct event_figures {
	struct entries entries;
	GTree *sums; /* of struct event_sum, by labels */
	struct stall_finder *finder;
	const struct capture *last_capture;
};

static void sum_free(void *sum)
{
	g_array_unref(((struct event_sum *)sum)->launches_ns);
	g_free(sum);
}

static struct event_sum *sum_for(struct event_figures *figures, const struct capture *capture, const char *package)
{
	struct subject subject = { package ? g_string_chunk_insert_const(figures->entries.catalog->strings, package)
					   : NULL };
	struct labels labels = entry_key_for(&figures->entries, capture, &subject, SOURCE_LOG).labels;
	struct event_sum *sum = g_tree_lookup(figures->sums, &labels);
	if (!sum) {
		sum = g_memdup2(&(struct event_sum){ labels, .launches_ns = g_array_new(false, false, sizeof(int64_t)),
						     .pss_kb = NAN },
				sizeof *sum);
		g_tree_insert(figures->sums, &sum->labels, sum);
	}
	return sum;
}

static void add_stall(const struct stall *stall, void *context)
{
	struct event_figures *figures = context;
	struct event_sum *sum =
		sum_for(figures, catalog_capture(figures->entries.catalog, stall->capture_id), stall->package);
	sum->stalls++;
	sum->anrs += stall->counts[EVENT_ANR];
	sum->longest_stall_ns = MAX(sum->longest_stall_ns, stall->duration_ns);
}

static const struct vr_sum *longest_vr(const struct event_sum *sum)
{
	return sum->other_vr.seconds > sum->vr.seconds ? &sum->other_vr : &sum->vr;
}

/* The headset's own shell logs too. Of processes without a name, the one that drew longest is taken for the app. */
static void add_vr_second(struct event_sum *sum, const struct event *event)
{
	if (!event->package && event->pid != sum->vr_pid) {
		sum->other_vr = *longest_vr(sum);
		sum->vr = (struct vr_sum){ 0 };
		sum->vr_pid = event->pid;
	}
	json_auto_t *details = details_parse(event->details);
	sum->vr.seconds++;
	sum->vr.frames += event->value;
	sum->vr.stale_frames += (double)MAX(details_integer(details, DETAIL_STALE_FRAMES), 0);
}

static void add_measured(struct event_sum *sum, const struct capture *capture, const struct event *event)
{
	if (event->kind == EVENT_LAUNCH)
		g_array_append_val(sum->launches_ns, event->duration_ns);
	else if (event->kind == EVENT_PSS)
		sum->pss_kb = fmax(sum->pss_kb, event->value);
	else
		add_vr_second(sum, event);
	bool is_on_purpose = event->kind == EVENT_VR_FRAMES ||
			     (event->kind == EVENT_LAUNCH && event->source == FROM_COMMAND) ||
			     capture->labels.values[LABEL_ITERATION];
	if (is_on_purpose && !sum->test_capture)
		sum->test_capture = capture;
}

static void add_event(const struct capture *capture, const struct counted_event *counted, void *context)
{
	struct event_figures *figures = context;
	const struct event *event = &counted->event;
	const struct capture *last = figures->last_capture;
	if (last && (last->run_id != capture->run_id ||
		     last->labels.values[LABEL_DEVICE] != capture->labels.values[LABEL_DEVICE])) {
		stall_finder_finish(figures->finder);
		figures->finder = stall_finder_new(add_stall, figures);
	}
	figures->last_capture = capture;
	stall_finder_add(figures->finder, counted);
	if (event->kind == EVENT_LOG_SPAN)
		sum_for(figures, capture, NULL)->has_log = true;
	/* A headset logs 0 FPS while an app loads. */
	if (event->kind == EVENT_LAUNCH || event->kind == EVENT_PSS ||
	    (event->kind == EVENT_VR_FRAMES && event->value > 0))
		add_measured(sum_for(figures, capture, event->package), capture, event);
}

struct event_figures *event_figures_new(const struct entries *entries)
{
	struct event_figures *figures = g_new(struct event_figures, 1);
	*figures = (struct event_figures){ *entries, g_tree_new_full(labels_key_compare, NULL, NULL, sum_free),
					   stall_finder_new(add_stall, figures) };
	catalog_each_event(entries->catalog, add_event, figures);
	stall_finder_finish(g_steal_pointer(&figures->finder));
	return figures;
}

void event_figures_free(struct event_figures *figures)
{
	g_tree_unref(figures->sums);
	g_free(figures);
}

static double measured_figure(const struct event_sum *sum, enum event_figure figure)
{
	const struct vr_sum *vr = longest_vr(sum);
	if (figure == EVENT_FIGURE_LAUNCH && sum->launches_ns->len)
		return ns_to_ms(exact_percentile((int64_t *)(void *)sum->launches_ns->data, sum->launches_ns->len, 50));
	if (figure == EVENT_FIGURE_VR_FPS && vr->seconds)
		return vr->frames / (double)vr->seconds;
	if (figure == EVENT_FIGURE_VR_STALE && vr->seconds)
		return vr->stale_frames;
	return figure == EVENT_FIGURE_PSS ? sum->pss_kb : NAN;
}

double event_figure_of(const struct event_figures *figures, const struct app *app, enum event_figure figure)
{
	static const struct event_sum none = { 0 };
	if (is_known(app->key.day_unix_ms) || is_known(app->key.version_code))
		return NAN; /* a log does not say which version ran */
	struct labels place = app->key.labels;
	const struct event_sum *own = g_tree_lookup(figures->sums, &place);
	if (figure > EVENT_FIGURE_LONGEST_STALL)
		return own ? measured_figure(own, figure) : NAN;
	place.values[LABEL_PACKAGE] = NULL;
	const struct event_sum *unnamed = g_tree_lookup(figures->sums, &place) ?: &none;
	own = own ?: &none;
	if (figure == EVENT_FIGURE_ANRS)
		return own->anrs || unnamed->has_log ? (double)own->anrs : NAN;
	/* Only gfxinfo names its app's pid. With another source, a stall of an unnamed process may be the app's. */
	if (!own->stalls && (!unnamed->has_log || (unnamed->stalls && app->key.source != SOURCE_GFXINFO)))
		return NAN;
	if (figure == EVENT_FIGURE_STALLS)
		return (double)own->stalls;
	return own->stalls && !own->longest_stall_ns ? NAN : ns_to_ms(own->longest_stall_ns);
}

struct measured_visit {
	measured_app_visitor *visit;
	void *context;
};

static gboolean visit_if_measured(G_GNUC_UNUSED void *labels, void *value, void *context)
{
	const struct measured_visit *visit = context;
	const struct event_sum *sum = value;
	double values[EVENT_FIGURE_COUNT];
	for (enum event_figure figure = 0; figure < EVENT_FIGURE_COUNT; figure++)
		values[figure] = measured_figure(sum, figure);
	if (sum->test_capture)
		visit->visit(sum->test_capture, sum->labels.values[LABEL_PACKAGE], values, visit->context);
	return false;
}

void event_figures_each_measured(const struct event_figures *figures, measured_app_visitor *visit, void *context)
{
	g_tree_foreach(figures->sums, visit_if_measured, &(struct measured_visit){ visit, context });
}
