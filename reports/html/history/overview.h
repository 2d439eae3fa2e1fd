/* The parts of history.html that need no script. Each link in them names a series for the script to open. */
#pragma once

#include "reports/html/history/content.h"

#include <stdio.h>

/* The headline with the latest run, and the findings. */
void write_findings(FILE *out, const struct history_content *content);

/* Scenarios by devices. */
void write_grid(FILE *out, const struct watch *watch);

/* Apps by day and version. It writes nothing without graphicsstats. */
void write_apps(FILE *out, const struct daily_history *daily);
