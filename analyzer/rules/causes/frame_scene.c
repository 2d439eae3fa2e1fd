#include "analyzer/rules/causes/frame_scene.h"

const struct slice_meaning *slice_meanings_of(const struct thread_cut *cut, struct slice_names *names, GArray *meanings)
{
	static const struct slice_name no_slice = { SLICE_NONE, SLICE_NONE, CAUSE_OTHER };
	g_array_set_size(meanings, (guint)cut->slice_count + 1);
	struct slice_meaning *at = &g_array_index(meanings, struct slice_meaning, 1);
	at[NO_SLICE] = (struct slice_meaning){ &no_slice, CAUSE_OTHER, CAUSE_OTHER };
	for (size_t i = 0; i < cut->slice_count; i++) {
		at[i] = at[cut->slices[i].parent];
		at[i].name = slice_names_find(names, cut->slices[i].name);
		enum trace_cause cause = at[i].name->cause;
		if (cause != CAUSE_OTHER)
			at[i].waiting_cause = cause;
		if (cause != CAUSE_OTHER && cause != CAUSE_BUFFER_WAIT)
			at[i].running_cause = cause;
	}
	return at;
}
