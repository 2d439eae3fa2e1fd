/* A device's stalls: how many, a table of the worst, and what to do about the first. */
#pragma once

#include "analyzer/results/events/device.h"
#include "reports/page/page.h"

/* The device must have a stall. With `has_detail` the table has all groups. */
void write_stalls_text(const struct page *page, const struct catalog *catalog, const struct stall_list *stalls,
		       bool has_detail);

/* The process, or its pid where nothing names it. */
char *process_or_pid(const char *process, int64_t pid);

/* A method or class without its Java package, short enough for a table. */
char *method_in_short(const char *name);
