#include "importers/input/temp_store.h"

#include "analyzer/base/error.h"
#include "importers/input/spool.h"

#include <errno.h>
#include <unistd.h>

enum {
	TAIL_BYTES = 3 << 20
};

static void fail(struct temp_store *temp, int error_number)
{
	gfx_fail(&temp->error, GFX_ERROR_IO, "a temporary file in %s failed: %s", g_get_tmp_dir(),
		 g_strerror(error_number));
}

static void flush(struct temp_store *temp)
{
	if (temp->fd < 0 && !temp->error)
		temp->fd = open_nameless_file(&temp->error);
	for (size_t done = 0; !temp->error && done < temp->tail->len;) {
		ssize_t count = write(temp->fd, temp->tail->str + done, temp->tail->len - done);
		if (count < 0)
			fail(temp, errno);
		done += (size_t)MAX(count, 0);
	}
	if (temp->error && temp->fallback == TEMP_USES_MEMORY)
		return;
	temp->has_lost_bytes |= temp->error != NULL;
	temp->file_bytes += (int64_t)temp->tail->len;
	g_string_truncate(temp->tail, 0);
}

static int64_t append(struct byte_store *store, struct span bytes)
{
	struct temp_store *temp = (struct temp_store *)store;
	if (temp->tail->len + bytes.size > TAIL_BYTES && temp->tail->len)
		flush(temp);
	int64_t offset = temp->file_bytes + (int64_t)temp->tail->len;
	g_string_append_len(temp->tail, bytes.data, (gssize)bytes.size);
	return offset;
}

/* What one call appended is never split between the file and the tail. */
static bool read_back(struct byte_store *store, int64_t offset, char *buffer, size_t size)
{
	struct temp_store *temp = (struct temp_store *)store;
	if (temp->has_lost_bytes)
		return false;
	if (offset >= temp->file_bytes) {
		memcpy(buffer, temp->tail->str + (offset - temp->file_bytes), size);
		return true;
	}
	ssize_t count = pread(temp->fd, buffer, size, offset);
	temp->has_lost_bytes = count != (ssize_t)size;
	if (temp->has_lost_bytes)
		fail(temp, count < 0 ? errno : EIO);
	return !temp->has_lost_bytes;
}

struct temp_store *temp_store_new(enum temp_fallback fallback)
{
	struct temp_store *temp = g_new(struct temp_store, 1);
	*temp = (struct temp_store){ { append, read_back }, fallback, g_string_new(NULL), .fd = -1 };
	return temp;
}

void temp_store_free(struct temp_store *temp)
{
	if (temp->fd >= 0)
		close(temp->fd);
	g_string_free(temp->tail, true);
	g_clear_error(&temp->error);
	g_free(temp);
}
