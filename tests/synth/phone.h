/*
 * A synthetic phone that draws one app's window and prints what `dumpsys gfxinfo` would. The same seed gives the same
 * bytes. Its counters come from this project's own tracker, so it tests everything but the tracker.
 */
#pragma once

#include "analyzer/model/kinds/framestats.h"

struct phone_setup {
	uint32_t seed;
	const char *package;
	int android; /* 10 or 14 */
	int refresh_hz;
	int64_t pid;
	int64_t start_ns;       /* on the monotonic clock */
	int64_t slept_ms;       /* by which the boot clock is ahead */
	double slowdown;        /* of every stage; 1 is none */
	double layout_slowdown; /* of layout alone */
	double spike_rate;      /* the share of frames with one very slow stage */
};

#define DEFAULT_PHONE \
	((struct phone_setup){ 1, "com.example.tide", 14, 60, 4821, 5000 * NS_PER_S, 86400000, 1, 1, 0.03 })

struct phone {
	struct phone_setup setup; /* the slowdowns and the spike rate may be changed between frames */
	GRand *random;
	struct replay_plan plan;
	struct tracker_state state;
	int64_t now_ns;
	int64_t next_vsync_ns;
	int64_t render_thread_free_ns;
	int64_t stats_since_ns;
	int64_t frames_drawn;
	struct profile profile; /* since the last reset */
	struct profile profile_before_last_frame;
	struct frame ring[FRAMESTATS_RING_SIZE];
	int64_t ring_frames;
};

struct phone *phone_new(const struct phone_setup *setup);
void phone_free(struct phone *phone);
DEFINE_AUTO_FREE(phone, phone_free)

/* Returns the last frame, judged. */
const struct frame *phone_draw(struct phone *phone, int64_t frames);
void phone_idle(struct phone *phone, int64_t duration_ns);
void phone_reset(struct phone *phone);

enum dump_form {
	DUMP_SUMMARY,
	DUMP_FRAMESTATS,
	DUMP_WITH_PENDING_ROW, /* Android 14 only: as if dumped before the compositor had reported the last frame */
};

void phone_dump(const struct phone *phone, enum dump_form form, GString *text);

/* Everything since the last reset, as an entry of `dumpsys graphicsstats`. */
void phone_dump_graphicsstats(const struct phone *phone, int64_t version_code, int64_t start_unix_ms,
			      int64_t end_unix_ms, GString *text);

/* A factor around 1 whose logarithm is normal. */
double random_factor(GRand *random, double sigma);
