/* The text report as a picture, for captures that hold nothing to plot. Its words say why, and what to capture. */
#pragma once

#include "reports/charts/chart.h"

struct canvas *draw_report_words(const struct report *report, struct canvas_size size);
