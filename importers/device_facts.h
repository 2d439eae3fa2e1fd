#pragma once

#include "importers/importer.h"

extern const struct line_parser device_facts_parser;

/* False, with nothing sent, if no Android has that level. */
bool send_android_sdk(int64_t level, struct sink *sink);
