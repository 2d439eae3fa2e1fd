/* What is stored of a report. */
#pragma once

#include "analyzer/results/stored/shape.h"

/* Describes struct report. */
const struct shape *stored_report_shape(void);
