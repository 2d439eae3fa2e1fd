#include "analyzer/rules/jank/timeline.h"

#include <stddef.h>

const struct timeline_info timeline_infos[TIMELINE_COUNTER_COUNT] = {
	[TIMELINE_FRAMES] = { "timeline_frames", "judged frames", "totalTimelineFrames", .is_always_counted = true },
	[TIMELINE_APP_JANK] = { "app_janky_frames", "the app" },
	[TIMELINE_SYSTEM_JANK] = { "system_janky_frames", "the system" },
	[TIMELINE_DROPPED] = { "dropped_frames", "dropped", "droppedFrames", 1024, .is_always_counted = true },
	[TIMELINE_LATE_ACQUIRE] = { "late_acquire_frames", "not drawn in time to be latched", "lateAcquireFrames",
				    .is_always_counted = true },
	[TIMELINE_BAD_DESIRED_PRESENT] = { "bad_desired_present_frames", "with an implausible time stamp",
					   "badDesiredPresentFrames", .is_always_counted = true },
	[TIMELINE_BUFFER_STUFFING] = { "buffer_stuffing", "delayed by a full buffer queue",
				       "appBufferStuffingJankyFrames", 128 },
	[TIMELINE_APP_DEADLINE] = { "app_deadline_missed", "app missed its deadline", "appUnattributedJankyFrames", 64,
				    BLAME_APP },
	[TIMELINE_APP_RESYNC] = { "app_resynced_jitter", "app resynced to vsync", NULL, 4096, BLAME_APP },
	[TIMELINE_UNKNOWN_JANK] = { "unknown_jank", "unknown", NULL, 256, BLAME_APP },
	[TIMELINE_COMPOSITOR_CPU] = { "sf_cpu_deadline_missed", "SurfaceFlinger slow on the CPU",
				      "sfLongCpuJankyFrames", 16, BLAME_SYSTEM },
	[TIMELINE_COMPOSITOR_GPU] = { "sf_gpu_deadline_missed", "SurfaceFlinger slow on the GPU",
				      "sfLongGpuJankyFrames", 32, BLAME_SYSTEM },
	[TIMELINE_COMPOSITOR_SCHEDULING] = { "sf_scheduling", "SurfaceFlinger woke at the wrong time",
					     "sfSchedulingJankyFrames", 2, BLAME_SYSTEM },
	[TIMELINE_DISPLAY_HAL] = { "display_hal", "display HAL late", "sfUnattributedJankyFrames", 8, BLAME_SYSTEM },
	[TIMELINE_PREDICTION_ERROR] = { "prediction_error", "vsync mispredicted", "sfPredictionErrorJankyFrames", 4,
					BLAME_SYSTEM },
};
