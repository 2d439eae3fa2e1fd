#include "analyzer/model/trace_frame.h"

#include "analyzer/base/cleanup.h"

const struct cause_info cause_infos[TRACE_CAUSE_COUNT] = {
	[CAUSE_OTHER] = { "other", "other work", "Add Trace.beginSection() inside it to narrow it down" },
	[CAUSE_INFLATION] = { "inflation", "view inflation", "Reuse views, or give them flatter layouts" },
	[CAUSE_BINDING] = { "binding", "list binding", "Have each item's data ready before it is bound" },
	[CAUSE_LAYOUT] = { "layout", "measure and layout", "Lay out fewer and shallower views in one frame" },
	[CAUSE_COMPOSITION] = { "composition", "composition", "Recompose less: defer state reads, and key lazy items" },
	[CAUSE_TEXT] = { "text", "text layout", "Measure text ahead of time, in the background" },
	[CAUSE_RECORDING] = { "recording", "recording draw calls", "Keep work and allocation out of onDraw()" },
	[CAUSE_BINDER] = { "binder", "binder calls", "Call from another thread, or remember the answer" },
	[CAUSE_LOCK] = { "lock", "lock contention", "Have the lock's owner release it sooner" },
	[CAUSE_GC] = { "gc", "garbage collection", "Make fewer objects while the screen moves" },
	[CAUSE_COLD_CODE] = { "cold_code", "loading and compiling code", "Cover this path with a Baseline Profile" },
	[CAUSE_IMAGES] = { "images", "image decoding", "Decode images on a worker thread" },
	[CAUSE_UPLOAD] = { "upload", "texture upload", "Scale bitmaps down, and call prepareToDraw() early" },
	[CAUSE_SHADERS] = { "shaders", "shader compilation", "Draw the effect once before it animates" },
	[CAUSE_LAYERS] = { "layers", "offscreen layers", "Set alpha on single views, not on groups" },
	[CAUSE_DRAWING] = { "drawing", "issuing draw commands", "Cut overdraw, shadows and complex paths" },
	[CAUSE_BUFFER_WAIT] = { "buffer_wait", "waiting for a buffer or the GPU", "Give the GPU less to do" },
	[CAUSE_CPU_WAIT] = { "cpu_wait", "waiting for a CPU", "Postpone the competing work, or lower its priority" },
	[CAUSE_IO_WAIT] = { "io_wait", "waiting for storage", "Read files on a worker thread" },
	[CAUSE_LITTLE_CORE] = { "little_core", "running on little cores",
				"Check the thread's cpuset and boost, or use performance hints" },
	[CAUSE_SLOW_CLOCK] = { "low_frequency", "a low CPU frequency",
			       "Check for throttling and power saving, or use performance hints" },
};

const struct frame_rule_info frame_rule_infos[FRAME_RULE_COUNT] = {
	[FRAME_RULE_TIMELINE] = { "timeline", "a doFrame and the DrawFrame with its id", true },
	[FRAME_RULE_PAIRED] = { "paired", "a doFrame and a DrawFrame that starts in it", true },
	[FRAME_RULE_UNNAMED_RENDER] = { "unnamed-renderthread",
					"a doFrame and a DrawFrame that starts in it, on a thread not named "
					"RenderThread",
					true },
	[FRAME_RULE_NESTED] = { "nested", "a doFrame inside another slice, and a DrawFrame that starts in it", true },
	[FRAME_RULE_MAIN_ONLY] = { "main-only",
				   "a doFrame alone, which may have drawn nothing: there is no DrawFrame" },
	[FRAME_RULE_OTHER_THREAD] = { "other-thread", "a doFrame alone, on another thread than the main one; it may "
						      "have drawn nothing" },
	[FRAME_RULE_TRAVERSALS] = { "traversals-only", "a performTraversals, as Android 4 and 5 have no doFrame",
				    true },
	[FRAME_RULE_TIMELINE_ONLY] = { "timeline-only", "a slice of the frame timeline, as there is no doFrame", true },
};

const char *const frame_thread_names[FRAME_THREAD_COUNT] = { "main", "render" };

const char *const thread_state_names[THREAD_STATE_COUNT] = {
	"unknown", "running", "runnable", "sleeping", "uninterruptible",
};

const struct blind_spot_info blind_spot_infos[BLIND_SPOT_COUNT] = {
	{ "no_scheduling", "whether a thread ran or waited (record the category sched)" },
	{ "no_wakes", "waiting for a CPU from sleep (record sched/sched_waking)" },
	{ "lost_events", "what happened where events were lost (record with a larger buffer)" },
	{ "guessed_cores", "for sure which cores are little (that is guessed from their top frequencies)" },
	{ "unknown_cores", "which cores are little (record linux.system_info, or the category freq)" },
	{ "no_frequency", "how fast the cores ran (record the category freq)" },
	{ "no_binder", "binder calls from other sleep (record the category binder_driver)" },
	{ "no_slices", "what the threads were working on (record the categories gfx and view, and the app)" },
	{ "no_deadlines", "whether a slow frame was seen late (that takes the frame timeline of Android 12)" },
};

enum trace_cause trace_cause_named(const char *name)
{
	enum trace_cause cause = TRACE_CAUSE_COUNT - 1;
	while (cause > 0 && g_strcmp0(cause_infos[cause].name, name) != 0)
		cause--;
	return cause;
}

enum frame_rule frame_rule_named(const char *name)
{
	enum frame_rule rule = FRAME_RULE_COUNT - 1;
	while (rule > 0 && g_strcmp0(frame_rule_infos[rule].name, name) != 0)
		rule--;
	return rule;
}
