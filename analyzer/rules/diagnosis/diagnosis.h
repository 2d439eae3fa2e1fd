/*
 * Says in at most three sentences what is wrong with an entry's frames, and what to do next. It needs no trace: only
 * the device's counters and some of the rows. docs/diagnosis.md lists the rules and their thresholds.
 */
#pragma once

#include "analyzer/rules/causes/cpu.h"
#include "analyzer/rules/diagnosis/losses.h"
#include "analyzer/rules/diagnosis/pacing.h"
#include "analyzer/rules/diagnosis/patterns.h"

enum {
	MAX_FINDINGS = 3,
	MAX_FINDING_FIGURES = 8,
};

/* The stretches of jank in which a CPU recording shows the phone itself short of something. */
struct starvation {
	int64_t janky_frames;
	enum jank_cause cause; /* of the worst of them; one of those before CAUSE_MAIN_THREAD */
	const char *rival;     /* the process, for CAUSE_OTHER_PROCESS; may be NULL */
};

/* All that the rules know of an entry. Where frames are intervals on screen, the long ones stand for the janky. */
struct symptoms {
	enum source source;
	const struct profile *profile; /* the headline's */
	int64_t judged_frames;         /* what its janky frames are a share of */
	enum jank_rule jank_rule;
	bool includes_startup;

	int refresh_hz; /* the lowest that the entry names; 0 if it names none */
	bool is_refresh_inferred;

	const struct frame_kind *row_kind; /* NULL if there are no rows */
	int64_t rows;
	int64_t janky_rows;
	int64_t median_row_ns;
	int64_t slowest_row_ns;
	struct patterns patterns;
	struct losses losses;
	struct starvation starvation;
};

/* A figure that a finding rests on. It is a name if `text` is set. */
struct finding_figure {
	const char *key;
	const char *text;
	int64_t value;
	bool is_duration; /* the value is then in ns, and the key ends in `_ms` */
};

struct frame_finding {
	const char *key; /* stable, for scripts */
	char *claim;     /* with its evidence */
	const char *next_step;
	struct finding_figure figures[MAX_FINDING_FIGURES];
	size_t figure_count;
};

struct diagnosis {
	struct frame_finding findings[MAX_FINDINGS];
	size_t count;
};

/* The display's interval as the rules take it: that of 60 Hz unless a rate is known. */
int64_t symptoms_refresh_ns(const struct symptoms *symptoms);

/* Finds nothing in an entry without frames. */
struct diagnosis diagnose(const struct symptoms *symptoms);
void diagnosis_clear(struct diagnosis *diagnosis);

/* The claim and the next step as one sentence. The caller frees it. */
char *finding_sentence(const struct frame_finding *finding);
