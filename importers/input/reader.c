#include "importers/input/reader.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>
#include <xxhash.h>

enum {
	BLOCK_BYTES = 64 * 1024,
	KEPT_BYTES = 1024 * 1024,
};

struct reader {
	read_function *read;
	void *context;
	int fd;
	bool owns_fd;
	struct span bytes;

	char *buffer;
	size_t capacity;
	size_t start; /* of what has been read from the source but not skipped */
	size_t end;
	int64_t source_bytes;
	bool has_ended;
	GError *error;

	void (*watch)(void *context, size_t bytes);
	void *watch_context;

	XXH3_state_t *hash;
	int64_t prefix_size;
	uint64_t prefix_digest;
};

struct reader *reader_new(read_function *read, void *context)
{
	struct reader *reader = g_new0(struct reader, 1);
	reader->read = read;
	reader->context = context;
	reader->capacity = BLOCK_BYTES;
	reader->buffer = g_malloc(reader->capacity);
	return reader;
}

static ssize_t read_fd(void *context, char *buffer, size_t size, GError **error)
{
	ssize_t count;
	do
		count = read(((struct reader *)context)->fd, buffer, size);
	while (count < 0 && errno == EINTR && !interrupt_requested());
	if (count < 0)
		gfx_fail(error, GFX_ERROR_IO, "%s", g_strerror(errno));
	return count;
}

struct reader *reader_of_fd(int fd)
{
	struct reader *reader = reader_new(read_fd, NULL);
	reader->context = reader;
	reader->fd = fd;
	return reader;
}

static ssize_t read_file(void *context, char *buffer, size_t size, GError **error)
{
	const struct reader *reader = context;
	ssize_t count = pread(reader->fd, buffer, size, reader->source_bytes);
	if (count < 0)
		gfx_fail(error, GFX_ERROR_IO, "%s", g_strerror(errno));
	return count;
}

struct reader *reader_of_file(int fd)
{
	struct reader *reader = reader_of_fd(fd);
	reader->read = read_file;
	return reader;
}

static ssize_t read_bytes(void *context, char *buffer, size_t size, G_GNUC_UNUSED GError **error)
{
	struct reader *reader = context;
	struct span part = span_first(reader->bytes, size);
	if (part.size)
		memcpy(buffer, part.data, part.size);
	reader->bytes = span_from(reader->bytes, part.size);
	return (ssize_t)part.size;
}

struct reader *reader_of_bytes(struct span bytes)
{
	struct reader *reader = reader_new(read_bytes, NULL);
	reader->context = reader;
	reader->bytes = bytes;
	return reader;
}

struct reader *reader_detach(struct reader *reader, int fd)
{
	int own_fd = reader->has_ended ? -1 : fcntl(fd, F_DUPFD_CLOEXEC, 0);
	if (own_fd < 0 && !reader->has_ended)
		return NULL;
	struct reader *detached = g_memdup2(reader, sizeof *reader);
	detached->read = read_file;
	detached->context = detached;
	detached->fd = own_fd;
	detached->owns_fd = own_fd >= 0;
	*reader = (struct reader){ .buffer = g_malloc(1), .capacity = 1, .has_ended = true };
	return detached;
}

bool reader_holds_rest(const struct reader *reader)
{
	return reader->has_ended;
}

void reader_free(struct reader *reader)
{
	if (reader->owns_fd)
		close(reader->fd);
	XXH3_freeState(reader->hash);
	g_clear_error(&reader->error);
	g_free(reader->buffer);
	g_free(reader);
}

static void hash_bytes(struct reader *reader, struct span bytes, int64_t offset)
{
	int64_t prefix_left = reader->prefix_size - offset;
	if (prefix_left >= 0 && prefix_left < (int64_t)bytes.size) {
		XXH3_64bits_update(reader->hash, bytes.data, (size_t)prefix_left);
		reader->prefix_digest = XXH3_64bits_digest(reader->hash);
		bytes = span_from(bytes, (size_t)prefix_left);
	}
	XXH3_64bits_update(reader->hash, bytes.data, bytes.size);
}

static void fill(struct reader *reader)
{
	size_t held = reader->end - reader->start;
	if (reader->start)
		memmove(reader->buffer, reader->buffer + reader->start, held);
	reader->start = 0;
	reader->end = held;
	/* After a large peek, the memory is given back for the rest of a long input. */
	bool is_oversized = reader->capacity > KEPT_BYTES && held < KEPT_BYTES / 2;
	if (is_oversized || reader->capacity - held < MAX_CHARACTER_BYTES) {
		reader->capacity = is_oversized ? KEPT_BYTES : 2 * reader->capacity;
		reader->buffer = g_realloc(reader->buffer, reader->capacity);
	}
	char *free_space = reader->buffer + held;
	ssize_t count = interrupt_requested()
				? 0
				: reader->read(reader->context, free_space, reader->capacity - held, &reader->error);
	reader->has_ended = count <= 0;
	if (reader->has_ended)
		return;
	if (reader->hash)
		hash_bytes(reader, (struct span){ free_space, (size_t)count }, reader->source_bytes);
	reader->end += (size_t)count;
	reader->source_bytes += count;
	if (reader->watch)
		reader->watch(reader->watch_context, (size_t)count);
}

struct span reader_peek(struct reader *reader, size_t wanted)
{
	while (reader->end - reader->start < wanted && !reader->has_ended)
		fill(reader);
	return (struct span){ reader->buffer + reader->start, reader->end - reader->start };
}

bool reader_skip(struct reader *reader, uint64_t count)
{
	while (count > reader->end - reader->start) {
		count -= reader->end - reader->start;
		reader->start = reader->end;
		if (!reader_peek(reader, 1).size)
			return false;
	}
	reader->start += count;
	return true;
}

int64_t reader_offset(const struct reader *reader)
{
	return reader->source_bytes - (int64_t)(reader->end - reader->start);
}

bool reader_can_look_back(const struct reader *reader)
{
	return reader->read == read_file && reader->fd >= 0;
}

bool reader_look_back(const struct reader *reader, int64_t offset, char *buffer, size_t size)
{
	return pread(reader->fd, buffer, size, offset) == (ssize_t)size;
}

const GError *reader_error(const struct reader *reader)
{
	return reader->error;
}

void reader_start_digest(struct reader *reader, int64_t prefix_size)
{
	g_assert(reader_offset(reader) == 0);
	reader->hash = XXH3_createState();
	XXH3_64bits_reset(reader->hash);
	reader->prefix_size = MAX(prefix_size, -1);
	hash_bytes(reader, (struct span){ reader->buffer, reader->end }, 0);
}

void reader_watch(struct reader *reader, void (*watch)(void *context, size_t bytes), void *context)
{
	reader->watch = watch;
	reader->watch_context = context;
	watch(context, (size_t)reader->source_bytes);
}

struct digests reader_finish_digest(struct reader *reader)
{
	reader_skip(reader, UINT64_MAX);
	return reader_digest(reader);
}

struct digests reader_digest(const struct reader *reader)
{
	return (struct digests){ XXH3_64bits_digest(reader->hash), reader->prefix_digest, reader->source_bytes };
}
