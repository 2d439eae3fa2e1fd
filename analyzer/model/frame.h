/*
 * A frame is a row of integer cells. What the cells mean, and how the frame is judged, is up to its kind.
 * Everything else (counting once, storing, caching, reporting) is the same for all kinds.
 */
#pragma once

#include "analyzer/model/source.h"
#include "analyzer/rules/jank/model.h"
#include "analyzer/rules/jank/profile.h"

enum {
	/* The first two cells identify a frame in its window, and order the replay. Both pass is_plausible(). */
	CELL_ORDER = 0,
	CELL_TIEBREAK = 1,
	MAX_CELLS = 28,
	MAX_STAGES = 9,
	NO_CELL = -1,
};

/* Stored by number. */
enum frame_verdict {
	FRAME_SMOOTH = 0,
	FRAME_JANKY = 1,
	FRAME_SKIPPED = 2,    /* never drawn */
	FRAME_UNFINISHED = 3, /* dumped before it ended, or its end was never reported */
	FRAME_IMPOSSIBLE = 4, /* ends before it starts; a device cannot have counted it */
	FRAME_VERDICT_COUNT
};

struct frame {
	int64_t cells[MAX_CELLS]; /* UNKNOWN where the capture has no such column */
	int64_t duration_ns;      /* UNKNOWN unless counted */
	enum frame_verdict verdict;
	int32_t line_offset;  /* from the line of its dump */
	int64_t dump_id;      /* the earliest dump that prints it finished; the frame has that dump's labels */
	int64_t copy_dump_id; /* the dump whose cells these are */
};

static inline bool frame_is_counted(const struct frame *frame)
{
	return frame->verdict <= FRAME_JANKY;
}

struct frame_key {
	int64_t order;
	int64_t tiebreak;
};

#define FIRST_FRAME_KEY ((struct frame_key){ -PLAUSIBLE_LIMIT, -PLAUSIBLE_LIMIT })
#define LAST_FRAME_KEY ((struct frame_key){ PLAUSIBLE_LIMIT, PLAUSIBLE_LIMIT })

static inline struct frame_key frame_key_of(const struct frame *frame)
{
	return (struct frame_key){ frame->cells[CELL_ORDER], frame->cells[CELL_TIEBREAK] };
}

static inline int frame_key_compare(struct frame_key a, struct frame_key b)
{
	return a.order != b.order ? compare_i64(a.order, b.order) : compare_i64(a.tiebreak, b.tiebreak);
}

/* What the replay remembers from one frame to the next. It starts as zeros, and each kind gives it a meaning. */
struct tracker_state {
	int64_t values[6];
};

struct cell_info {
	const char *column; /* in the store */
	const char *header; /* in the capture */
	bool is_time;       /* stored as an offset from the order cell, which takes half the bytes */
};

/* What a counted frame lacks. It is left out of the figures that need it, and reports say so. */
enum frame_lack {
	LACKS_VERDICT, /* nothing says whether it was late; its stored verdict is FRAME_SMOOTH */
	LACKS_END,     /* it was dropped, and its duration runs to the drop */
	LACKS_START,   /* its prediction expired, and its start is made up */
	FRAME_LACK_COUNT
};

/* What the metrics ask of a counted frame besides its start and duration. UNKNOWN where its kind cannot say. */
struct frame_measures {
	int64_t end_ns;      /* when the work on it was done, on the clock of its start */
	int64_t present_ns;  /* when it reached the screen, if the capture claims to know */
	int64_t period_ns;   /* of the display, at that moment */
	int64_t overrun_ns;  /* past its own deadline; negative if it was early */
	int64_t ui_time_ns;  /* as JankStats sums it */
	int64_t expected_ns; /* from its start to its deadline */
	int64_t cpu_time_ns; /* as Perfetto's classes judge it */
	bool is_flagged;     /* most scripts drop such a frame; Android counts it */
	bool lacks[FRAME_LACK_COUNT];
};

static inline bool measures_lack_duration(const struct frame_measures *measures)
{
	return measures->lacks[LACKS_END] || measures->lacks[LACKS_START];
}

#define NO_MEASURES ((struct frame_measures){ UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, false })

/* What a plan is inferred from: the first frames of a window, and what their dumps say. */
struct plan_clues;

struct frame_kind {
	const char *name; /* `source` in the frames view */
	const char *table;
	enum source source;
	const struct cell_info *cells;
	int cell_count;
	int start_cell;   /* NO_CELL if its frames have no time */
	int ring_size;    /* rows that the device keeps between dumps; 0 for no limit */
	bool is_fallback; /* reported only where its source has no better rows */
	const char *const *stage_names;
	int stage_count;

	bool (*is_finished)(const struct frame *frame);
	void (*infer_plan)(const struct plan_clues *clues, struct replay_plan *plan);
	/* Zeroes the figures that frames of this kind yield, and leaves the others unknown. */
	void (*begin_profile)(const struct replay_plan *plan, struct profile *profile);
	/* Sets the frame's verdict and duration, and adds it to the profile. */
	void (*judge)(const struct replay_plan *plan, struct tracker_state *state, struct frame *frame,
		      struct profile *profile);
	int64_t (*stage_ns)(const struct frame *frame, int stage); /* UNKNOWN if the capture lacks the stage */
	/* Fills in the measures that this kind knows; they start as NO_MEASURES. The function may be NULL. */
	void (*measure)(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures);
};

extern const struct frame_kind *const frame_kinds[];
extern const size_t frame_kind_count;

const struct frame_kind *frame_kind_named(const char *name);

struct frame_measures frame_measures_of(const struct frame_kind *kind, const struct replay_plan *plan,
					const struct frame *frame);

/* Makes every cell unknown. */
void frame_init(struct frame *frame);
