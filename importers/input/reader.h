/* A buffered stream of bytes, which hashes what passes through it. Memory follows the largest peek, not the input. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

#include <sys/types.h>

enum {
	MAX_CHARACTER_BYTES = 4
};

/* Returns the number of bytes read, 0 at the end, or -1 with the error set. There is room for at least a character. */
typedef ssize_t read_function(void *context, char *buffer, size_t size, GError **error);

struct reader;

struct reader *reader_new(read_function *read, void *context);
struct reader *reader_of_fd(int fd); /* borrows the descriptor */
struct reader *reader_of_bytes(struct span bytes);
struct reader *reader_of_file(int fd); /* a regular one: from its start, and without moving the descriptor's position */
void reader_free(struct reader *reader);
DEFINE_AUTO_FREE(reader, reader_free)

/*
 * Returns a reader that takes over from this one, which is left empty, and that borrows nothing. `fd` is a regular file
 * with the same bytes, and is needed unless the source has ended. Returns NULL if it cannot be duplicated.
 */
struct reader *reader_detach(struct reader *reader, int fd);

/* Whether all that is left of the input is in memory. */
bool reader_holds_rest(const struct reader *reader);

/* Returns at least `wanted` bytes, unless the input ends first. They are valid until the next peek. */
struct span reader_peek(struct reader *reader, size_t wanted);

/* Returns false if the input ends first. */
bool reader_skip(struct reader *reader, uint64_t count);

int64_t reader_offset(const struct reader *reader);

/* Whether the source is a regular file, so that what has been skipped can be had again. */
bool reader_can_look_back(const struct reader *reader);

/* Does not move the reader. Returns false if the file no longer gives those bytes. */
bool reader_look_back(const struct reader *reader, int64_t offset, char *buffer, size_t size);

/* Why the input ended early, or NULL. */
const GError *reader_error(const struct reader *reader);

/* Call before the first skip. Also keeps the digest of the first `prefix_size` bytes, if that is not negative. */
void reader_start_digest(struct reader *reader, int64_t prefix_size);

/* Tells `watch` of each block that comes from the source. */
void reader_watch(struct reader *reader, void (*watch)(void *context, size_t bytes), void *context);

struct digests {
	uint64_t whole;
	uint64_t prefix;
	int64_t size_bytes;
};

/* Returns the digests of what has come from the source so far. */
struct digests reader_digest(const struct reader *reader);

/* Reads whatever is left, and returns the digests of the whole input. */
struct digests reader_finish_digest(struct reader *reader);
