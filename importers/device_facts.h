#pragma once

#include "importers/importer.h"

extern const struct line_parser device_facts_parser;

/* Returns false, and sends nothing, if no Android has that SDK level. */
bool send_android_sdk(int64_t level, struct sink *sink);
