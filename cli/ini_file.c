#include "cli/ini_file.h"

#include "analyzer/base/error.h"
#include "importers/input/decoder.h"
#include "importers/input/root.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static GString *text_of(const char *path, struct span bytes, GError **error)
{
	if (bytes.size <= MAX_INI_BYTES)
		return decode_text(bytes);
	gfx_fail(error, GFX_ERROR_USAGE, "%s is larger than %d KiB; is it the right file?", path, MAX_INI_BYTES >> 10);
	return NULL;
}

GString *ini_file_text(const char *path, const GString *packed, GError **error)
{
	if (packed)
		return text_of(path, (struct span){ packed->str, packed->len }, error);
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
	if (fd < 0) {
		gfx_fail(error, GFX_ERROR_IO, "cannot read %s: %s", path, g_strerror(errno));
		return NULL;
	}
	AUTO_FREE(reader) reader = reader_of_fd(fd);
	struct span bytes = reader_peek(reader, MAX_INI_BYTES + 1);
	close(fd);
	if (!reader_error(reader))
		return text_of(path, bytes, error);
	gfx_fail(error, GFX_ERROR_IO, "cannot read %s: %s", path, reader_error(reader)->message);
	return NULL;
}
