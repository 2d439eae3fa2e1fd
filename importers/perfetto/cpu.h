/* The CPU counters and frequencies that the data source linux.sys_stats copies from /proc/stat and /sys. */
#pragma once

#include "analyzer/model/records.h"
#include "proto/trace.pb-c.h"

/* Returns false, and sends nothing, if the message has neither: most hold only memory counters. */
bool send_trace_cpu(const Trace__SystemStats *stats, int64_t boot_ns, struct sink *sink);
