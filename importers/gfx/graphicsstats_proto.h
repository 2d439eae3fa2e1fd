/* The binary forms of graphicsstats, Android 8 on: a device's `total` file, and `dumpsys graphicsstats --proto`. */
#pragma once

#include "importers/importer.h"

extern const struct file_importer graphicsstats_file_importer;
extern const struct file_importer graphicsstats_dump_importer;

/* Reads a dump that ends at that offset of the reader, or for INT64_MAX with the input. */
void graphicsstats_read_dump(struct reader *reader, int64_t end_offset, struct sink *sink);
