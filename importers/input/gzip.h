/*
 * Unpacks gzip and zlib streams. libarchive is not used for them, because it neither checks the CRC nor returns the
 * last block of a file that is cut off.
 */
#pragma once

#include "importers/input/reader.h"

struct gzip;

struct gzip *gzip_new(struct reader *source); /* borrows the source */
void gzip_free(struct gzip *gzip);

/*
 * As a read_function. Fails with GFX_ERROR_INPUT if the data is damaged, and GFX_ERROR_IO if it is only cut off. Leaves
 * in the source whatever follows the last stream.
 */
ssize_t gzip_read(struct gzip *gzip, char *buffer, size_t size, GError **error);
