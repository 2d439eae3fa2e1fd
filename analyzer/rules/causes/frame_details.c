#include "analyzer/rules/causes/frame_details.h"

#include "analyzer/base/names.h"

enum {
	ANATOMY_COLUMNS = 400, /* a bar is at least one of these wide */
	ANATOMY_DEPTH = 12,
};

static struct step_walk walk_slice(const struct frame_scene *scene, enum frame_thread thread)
{
	const struct time_range *slice = paired_frame_slice(scene->frame, thread);
	return step_walk_of(&scene->cuts[thread], slice ? slice->start_ns : 0, slice ? slice->end_ns : 0);
}

struct thread_times frame_thread_times(const struct frame_scene *scene, enum frame_thread thread)
{
	struct thread_times times = { 0 };
	bool has_state = false;
	for (struct step_walk walk = walk_slice(scene, thread); step_walk_next(&walk);) {
		const struct cut_spell *spell = &walk.cut->spells[walk.step.spell];
		int64_t time_ns = walk.step.end_ns - walk.step.start_ns;
		times.state_ns[spell->state] += time_ns;
		times.io_wait_ns += spell->is_io_wait ? time_ns : 0;
		times.binder_ns += walk.step.called_pid != NO_TID ? time_ns : 0;
		has_state |= spell->state != STATE_UNKNOWN;
	}
	for (int state = 0; !has_state && state < THREAD_STATE_COUNT; state++)
		times.state_ns[state] = times.io_wait_ns = UNKNOWN;
	if (!paired_frame_slice(scene->frame, thread) || !scene->cuts[thread].step_count ||
	    !thread_model_has(scene->model, FTRACE_BINDER_RECEIVED))
		times.binder_ns = times.binder_ns ?: UNKNOWN;
	return times;
}

struct frame_details frame_details_of_nothing(void)
{
	return (struct frame_details){ g_array_new(false, false, sizeof(struct self_time)),
				       g_array_new(false, false, sizeof(struct anatomy_bar)),
				       g_string_chunk_new(4096) };
}

void frame_details_reset(struct frame_details *details)
{
	if (details->self_times->len || details->bars->len)
		g_string_chunk_clear(details->names);
	g_array_set_size(details->self_times, 0);
	g_array_set_size(details->bars, 0);
}

void frame_details_clear(struct frame_details *details)
{
	g_array_unref(details->self_times);
	g_array_unref(details->bars);
	g_string_chunk_free(details->names);
}

static const char *keep_name(struct frame_details *details, struct span bytes)
{
	g_autofree char *name = name_from_bytes(bytes);
	return g_string_chunk_insert_const(details->names, name);
}

static void add_thread_self_times(struct frame_details *details, const struct frame_scene *scene,
				  enum frame_thread thread, struct activities *activities)
{
	const struct thread_cut *cut = &scene->cuts[thread];
	g_autofree int64_t *self_ns = g_new0(int64_t, cut->slice_count + 1);
	for (struct step_walk walk = walk_slice(scene, thread); step_walk_next(&walk);)
		self_ns[walk.step.slice + 1] += walk.step.end_ns - walk.step.start_ns;
	g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL);
	for (size_t i = 0; i < cut->slice_count; i++) {
		if (!self_ns[i + 1])
			continue;
		const struct slice_name *known = scene->meanings[thread][i].name;
		bool is_example = span_equals(cut->slices[i].name, known->example);
		const char *name = is_example ? known->example : keep_name(details, cut->slices[i].name);
		guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, name));
		if (!place) {
			struct trace_activity namer = { 0, thread, PATH_OFF, .slice = known->folded, .example = name };
			int64_t number = is_example ? activities_number_interned(activities, &namer) : UNKNOWN;
			bool names_it = is_example && activities_at(activities, number)->example == name;
			struct self_time added = { thread, name, names_it ? number : UNKNOWN };
			place = g_array_append_val(details->self_times, added)->len;
			g_hash_table_insert(places, (void *)name, GUINT_TO_POINTER(place));
		}
		g_array_index(details->self_times, struct self_time, place - 1).self_ns += self_ns[i + 1];
	}
}

void frame_details_add_self_times(struct frame_details *details, const struct frame_scene *scene,
				  struct activities *activities)
{
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++)
		add_thread_self_times(details, scene, thread, activities);
}

/* Returns false, and leaves the bar alone, if too little of the range is in view. */
static bool place_bar(struct anatomy_bar *bar, const struct frame_scene *scene, int64_t start_ns, int64_t end_ns)
{
	int64_t view_end_ns = paired_frame_end_ns(scene->frame);
	start_ns = MAX(start_ns, scene->due_ns);
	end_ns = MIN(end_ns, view_end_ns);
	if (end_ns - start_ns <= (view_end_ns - scene->due_ns) / ANATOMY_COLUMNS)
		return false;
	bar->start_ns = start_ns - paired_frame_start_ns(scene->frame);
	bar->duration_ns = end_ns - start_ns;
	return true;
}

static void add_slice_bars(struct frame_details *details, const struct frame_scene *scene, enum frame_thread thread)
{
	const struct thread_cut *cut = &scene->cuts[thread];
	for (size_t i = 0; i < cut->slice_count; i++) {
		const struct cut_slice *slice = &cut->slices[i];
		struct anatomy_bar bar = { thread, .depth = slice->depth,
					   .cause = scene->meanings[thread][i].waiting_cause, .core = UNKNOWN };
		if (slice->depth >= ANATOMY_DEPTH || !place_bar(&bar, scene, slice->start_ns, slice->end_ns))
			continue;
		bar.name = keep_name(details, span_first(slice->name, MAX_FOLDED_NAME_BYTES));
		g_array_append_val(details->bars, bar);
	}
}

static void add_state_bars(struct frame_details *details, const struct frame_scene *scene, enum frame_thread thread)
{
	const struct thread_cut *cut = &scene->cuts[thread];
	for (size_t first = 0, last = 0; first < cut->spell_count; first = ++last) {
		const struct cut_spell *spell = &cut->spells[first];
		/* A change of frequency starts a new spell, but not a new bar. */
		while (last + 1 < cut->spell_count && spell->state == STATE_RUNNING &&
		       cut->spells[last + 1].state == STATE_RUNNING && cut->spells[last + 1].core == spell->core)
			last++;
		bool is_running = spell->state == STATE_RUNNING;
		struct anatomy_bar bar = { thread, .cause = spell->is_io_wait ? CAUSE_IO_WAIT : CAUSE_OTHER,
					   .state = spell->state, .core = is_running ? spell->core : UNKNOWN,
					   .is_little = is_running && scene->classes->is_little[spell->core] };
		if (spell->state != STATE_UNKNOWN && place_bar(&bar, scene, spell->start_ns, cut->spells[last].end_ns))
			g_array_append_val(details->bars, bar);
	}
}

void frame_details_add_anatomy(struct frame_details *details, const struct frame_scene *scene)
{
	for (enum frame_thread thread = 0; thread < FRAME_THREAD_COUNT; thread++) {
		add_slice_bars(details, scene, thread);
		add_state_bars(details, scene, thread);
	}
}
