/* One layer of packing, read as a stream: an archive of members, or a compressed file, which has one. */
#pragma once

#include "importers/input/reader.h"

enum packing {
	PACKING_NONE,
	PACKING_ZIP,
	PACKING_TAR,
	PACKING_GZIP,
	PACKING_ZLIB, /* has no magic number, so is never detected */
	PACKING_XZ,
	PACKING_ZSTD,
	PACKING_BZIP2,
};

enum packing packing_of(struct reader *reader);

static inline bool is_compression(enum packing packing)
{
	return packing >= PACKING_GZIP;
}

enum {
	MAX_PACKING_DEPTH = 8, /* a .tar.gz is two layers */
	FREE_EXPANSION_MIB = 256,
	MAX_EXPANSION_RATIO = 250, /* beyond the free part */
};

/* What one file on disk has unpacked to so far, over all its layers. Starts as zeros. */
struct expansion {
	int depth;
	int64_t packed_bytes;
	int64_t unpacked_bytes;
};

bool expansion_is_excessive(const struct expansion *expansion);

struct member {
	const char *path;    /* as stored, so any bytes; valid until the next member */
	const char *problem; /* why it cannot be read, or NULL */
	bool is_folder;
};

struct container;

/* `fd` is a regular file with the same bytes, or -1. It lets a zip's directory be read. Arguments are borrowed. */
struct container *container_new(enum packing packing, struct reader *source, int fd, struct expansion *expansion);
void container_free(struct container *container);
DEFINE_AUTO_FREE(container, container_free)

/* Moves to the next member of an archive. Returns false at the end, with the error set if the rest is unreadable. */
bool container_next(struct container *container, struct member *member, GError **error);

/*
 * The current member, or all of a compressed file; the caller frees it. Its error is GFX_ERROR_INPUT if what it gave
 * may be wrong, and GFX_ERROR_IO if it only ended early.
 */
struct reader *container_open(struct container *container);
