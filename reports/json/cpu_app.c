#include "reports/json/cpu_app.h"

#include "reports/json/app.h"
#include "reports/json/events.h"
#include "reports/wording/frames.h"

json_t *json_of_pct(double pct)
{
	return json_of_real(round(pct * 100) / 100);
}

json_t *json_of_load_figures(const struct load_figures *figures)
{
	return json_pack("{so so so}", "mean", json_of_pct(figures->mean), "p95", json_of_pct(figures->p95), "max",
			 json_of_pct(figures->max));
}

static json_t *json_of_share(struct cpu_share share)
{
	return json_pack("{so so}", "core_pct", json_of_pct(share.core_pct), "machine_pct",
			 json_of_pct(share.machine_pct));
}

static json_t *json_of_conditions(const struct cpu_conditions *conditions)
{
	json_t *object = json_object();
	json_object_set_new(object, "intervals", json_integer(conditions->intervals));
	json_object_set_new(object, "busy_pct", json_of_pct(conditions->busy_pct));
	json_object_set_new(object, "iowait_pct", json_of_pct(conditions->iowait_pct));
	json_object_set_new(object, "freq_khz", json_of_real(round(conditions->khz)));
	json_object_set_new(object, "app", json_of_share(conditions->app));
	json_object_set_new(object, "main_thread", json_of_share(conditions->main_thread));
	json_object_set_new(object, "render_thread", json_of_share(conditions->render_thread));
	return object;
}

static json_t *json_of_events_in(const struct jank_stretch *stretch, const GArray *events)
{
	json_t *array = json_array();
	FOR_EACH(const struct stretch_event, found, events)
		if (jank_stretch_holds(stretch, &found->event))
			json_array_append_new(array, json_of_frame_event(&found->event));
	return array;
}

static json_t *json_of_stretch(const struct jank_stretch *stretch, const GArray *events)
{
	json_t *causes = json_array();
	for (enum jank_cause cause = 0; cause < JANK_CAUSE_COUNT; cause++)
		if (stretch->cpu.causes & 1U << cause)
			json_array_append_new(causes, json_string(jank_cause_name(cause)));
	json_t *rivals = json_array();
	for (size_t i = 0; i < stretch->cpu.rival_count; i++)
		json_array_append_new(rivals,
				      json_pack("{so so so so}", "pid", json_of_integer(rival_process(stretch, i)->pid),
						"name", json_of_text(rival_process(stretch, i)->name), "during",
						json_of_share(stretch->cpu.rivals[i].during), "smooth",
						json_of_share(stretch->cpu.rivals[i].smooth)));
	json_t *object = json_object();
	json_object_set_new(object, "iteration", json_of_text(stretch->recording->labels.values[LABEL_ITERATION]));
	json_object_set_new(object, "recording", json_of_text(stretch->recording->name));
	json_object_set_new(object, "start_ns", json_of_integer(stretch->start_ns));
	json_object_set_new(object, "end_ns", json_of_integer(stretch->end_ns));
	json_object_set_new(object, "offset_ms", json_of_ms(stretch->offset_ns));
	json_object_set_new(object, "janky_frames", json_integer(stretch->janky_frames));
	json_object_set_new(object, "alignment", json_string(stretch->is_approximate ? "approximate" : "exact"));
	json_object_set_new(object, "stage", json_of_text(stretch->stage.name));
	json_object_set_new(object, "waited_for", json_of_text(wait_cause_key(stretch->stage.waited_for)));
	json_object_set_new(object, "stage_ms", json_of_ms(stretch->stage.time_ns));
	json_object_set_new(object, "usual_stage_ms", json_of_ms(stretch->stage.usual_ns));
	json_object_set_new(object, "causes", causes);
	json_object_set_new(object, "cluster_first_core",
			    json_of_integer(stretch->cpu.cluster ? stretch->cpu.cluster->first_core : UNKNOWN));
	json_object_set_new(object, "during", json_of_conditions(&stretch->cpu.during));
	json_object_set_new(object, "smooth", json_of_conditions(&stretch->cpu.smooth));
	json_object_set_new(object, "other_processes", rivals);
	json_object_set_new(object, "events", json_of_events_in(stretch, events));
	return object;
}

json_t *json_of_app_cpu(const struct report *report, const struct app_cpu *cpu)
{
	json_t *threads = json_array();
	FOR_EACH(const struct app_thread, thread, cpu->threads) {
		json_t *entry = json_pack("{so}", "name", json_of_text(thread->name));
		json_object_update_new(entry, json_of_share(thread->load));
		json_array_append_new(threads, entry);
	}
	g_autoptr(GArray) events = stretch_events_of(report, cpu->app);
	json_t *stretches = json_array();
	for (size_t i = 0; i < cpu->stretches.count; i++)
		json_array_append_new(stretches, json_of_stretch(&cpu->stretches.worst[i], events));
	json_t *object = json_object();
	json_add_app_key(object, &cpu->app->key);
	json_object_set_new(object, "cpu_source", json_string(cpu_source_name(cpu->source)));
	json_object_set_new(object, "busy_pct", json_of_load_figures(&cpu->busy_pct));
	json_object_set_new(object, "app", json_of_share(cpu->load));
	json_object_set_new(object, "main_thread", json_of_share(cpu->main_thread));
	json_object_set_new(object, "render_thread", json_of_share(cpu->render_thread));
	json_object_set_new(object, "other_threads", json_of_share(cpu->other_threads));
	json_object_set_new(object, "threads", threads);
	json_object_set_new(object, "stretches", stretches);
	json_object_set_new(object, "no_stretch_reason", json_of_text(cpu->stretches.no_stretch_reason));
	return object;
}
