/* How an entry did, in one of four steps, for a page that shows it by colour and shape. No gate depends on it. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/rules/diagnosis/diagnosis.h"

/* A worse grade is greater. */
enum grade {
	GRADE_UNJUDGED,
	GRADE_SMOOTH,
	GRADE_UNEVEN,
	GRADE_JANKY,
};

enum grade grade_of(const struct app *app, const struct diagnosis *diagnosis);
