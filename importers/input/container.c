#include "importers/input/container.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"
#include "analyzer/base/out_of_memory.h"
#include "importers/input/gzip.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <locale.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

enum {
	BLOCK_BYTES = 64 * 1024,
	TAR_MAGIC_OFFSET = 257,
	MEMBER_COST_BYTES = 2048, /* so that millions of empty members count as expansion too */
	LINE_END_COST_BYTES = 64, /* a line costs time to parse, however short it is */
	VECTOR_BYTES = 128,       /* compilers make vector code of a loop with a fixed length */
	MAX_PATH_BYTES = 4096,
	XZ_BLOCK_OFFSET = 12,
	XZ_DICTIONARY_128_MIB = 30,
};

struct container {
	struct reader *source;
	struct expansion *expansion;
	bool is_outermost;
	enum packing packing;
	struct gzip *gzip;
	struct archive *archive;
	struct span unread; /* of the block that libarchive gave last */
	int64_t data_end;   /* in the source: after the last byte that libarchive was given and that is not zero */
	GError *error;      /* once set, nothing more is read */

	int fd; /* this and the rest are for a zip that can seek */
	int64_t offset;
	int64_t size_bytes;
	char block[BLOCK_BYTES];
};

enum packing packing_of(struct reader *reader)
{
	struct span head = reader_peek(reader, TAR_MAGIC_OFFSET + strlen("ustar"));
	if (span_starts_with(head, "PK\3\4") || span_starts_with(head, "PK\5\6"))
		return PACKING_ZIP;
	if (span_starts_with(head, "\x1f\x8b\x08"))
		return PACKING_GZIP;
	if (span_starts_with(head, "\3757zXZ"))
		return PACKING_XZ;
	if (span_starts_with(head, "\x28\xb5\x2f\xfd") || span_starts_with(head, "P*M\x18"))
		return PACKING_ZSTD;
	if (span_starts_with(head, "BZh") && span_starts_with(span_from(head, 4), "1AY&SY"))
		return PACKING_BZIP2;
	bool is_tar = span_starts_with(span_from(head, TAR_MAGIC_OFFSET), "ustar") &&
		      memchr(head.data, '\0', TAR_MAGIC_OFFSET);
	return is_tar ? PACKING_TAR : PACKING_NONE;
}

bool expansion_is_excessive(const struct expansion *expansion)
{
	return expansion->unpacked_bytes >
	       ((int64_t)FREE_EXPANSION_MIB << 20) + MAX_EXPANSION_RATIO * expansion->packed_bytes;
}

static bool count_expansion(struct container *container, int64_t bytes, GError **error)
{
	struct expansion *expansion = container->expansion;
	if (container->is_outermost && container->fd < 0)
		expansion->packed_bytes = reader_offset(container->source);
	expansion->unpacked_bytes += bytes;
	return !expansion_is_excessive(expansion) ||
	       gfx_fail(error, GFX_ERROR_IO,
			"it unpacks to more than %d MiB and %d times its size, or to too many lines; if that is "
			"right, unpack it first",
			FREE_EXPANSION_MIB, MAX_EXPANSION_RATIO);
}

static size_t size_without_padding(struct span bytes)
{
	while (bytes.size && !bytes.data[bytes.size - 1])
		bytes.size--;
	return bytes.size;
}

static la_ssize_t read_stream(G_GNUC_UNUSED struct archive *archive, void *context, const void **block)
{
	struct container *container = context;
	struct span bytes = span_first(reader_peek(container->source, 1), BLOCK_BYTES);
	size_t data_size = size_without_padding(bytes);
	if (data_size)
		container->data_end = reader_offset(container->source) + (int64_t)data_size;
	reader_skip(container->source, bytes.size);
	*block = bytes.data;
	return (la_ssize_t)bytes.size;
}

static la_ssize_t read_seekable(struct archive *archive, void *context, const void **block)
{
	struct container *container = context;
	ssize_t count = pread(container->fd, container->block, sizeof container->block, container->offset);
	if (count < 0) {
		archive_set_error(archive, errno, "%s", g_strerror(errno));
		return ARCHIVE_FATAL;
	}
	container->offset += count;
	container->expansion->packed_bytes = MIN(container->expansion->packed_bytes + count, container->size_bytes);
	*block = container->block;
	return count;
}

static la_int64_t seek(G_GNUC_UNUSED struct archive *archive, void *context, la_int64_t offset, int whence)
{
	struct container *container = context;
	int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? container->offset : container->size_bytes;
	if (offset < -base || offset > container->size_bytes - base)
		return ARCHIVE_FATAL;
	return container->offset = base + offset;
}

static la_int64_t skip(struct archive *archive, void *context, la_int64_t count)
{
	return seek(archive, context, count, SEEK_CUR) < 0 ? 0 : count;
}

static void describe_failure(struct container *container, GError **error)
{
	exit_if_allocation_failed();
	g_autofree char *cause = g_strstrip(g_strdup(archive_error_string(container->archive) ?: "truncated"));
	g_autofree char *lower = g_ascii_strdown(cause, -1);
	const GError *below = reader_error(container->source);
	bool is_cut = strstr(lower, "truncated") || strstr(lower, "no progress") || strstr(lower, "premature") ||
		      strstr(lower, "failed (-5)"); /* zlib's "no more input" */
	if (below)
		g_propagate_error(error, g_error_copy(below));
	else if (strstr(lower, "too much memory"))
		gfx_fail(error, GFX_ERROR_IO, "its zstd window is larger than 128 MiB; unpack it first");
	else if (is_cut && container->packing == PACKING_TAR)
		gfx_fail(error, GFX_ERROR_IO, "the archive is cut off, or followed by bytes that are not part of it");
	else if (is_cut)
		gfx_fail(error, GFX_ERROR_IO, "the %s is cut off",
			 is_compression(container->packing) ? "compressed data" : "archive");
	else
		gfx_fail(error, GFX_ERROR_INPUT, "the %s is damaged (%s)",
			 is_compression(container->packing) ? "compressed data" : "archive", cause);
}

/* libarchive sets no limit on an xz dictionary, and the first block's header says how large it is. */
static bool has_huge_dictionary(struct reader *source)
{
	struct span header = span_first(span_from(reader_peek(source, 64), XZ_BLOCK_OFFSET), 32);
	struct span properties;
	return span_split(span_from(header, 2), "\x21\x01", NULL, &properties) && properties.size &&
	       (unsigned char)properties.data[0] > XZ_DICTIONARY_128_MIB;
}

static void open_archive(struct container *container)
{
	static int (*const supporters[])(struct archive *) = {
		[PACKING_ZIP] = archive_read_support_format_zip,     [PACKING_TAR] = archive_read_support_format_tar,
		[PACKING_XZ] = archive_read_support_filter_xz,       [PACKING_ZSTD] = archive_read_support_filter_zstd,
		[PACKING_BZIP2] = archive_read_support_filter_bzip2,
	};
	struct archive *archive = container->archive = archive_read_new();
	/* Anything less than OK means that libarchive would run another program. */
	if (supporters[container->packing](archive) != ARCHIVE_OK) {
		gfx_fail(&container->error, GFX_ERROR_IO, "this system's libarchive lacks its kind of compression");
		return;
	}
	if (is_compression(container->packing))
		archive_read_support_format_raw(archive);
	/* Without this option, a header that was zeroed passes for the end. */
	if (container->packing == PACKING_TAR)
		archive_read_set_format_option(archive, "tar", "read_concatenated_archives", "1");
	archive_read_set_callback_data(archive, container);
	archive_read_set_read_callback(archive, container->fd < 0 ? read_stream : read_seekable);
	if (container->fd >= 0) {
		archive_read_set_seek_callback(archive, seek);
		archive_read_set_skip_callback(archive, skip);
	}
	struct archive_entry *entry;
	if (archive_read_open1(archive) != ARCHIVE_OK ||
	    (is_compression(container->packing) && archive_read_next_header(archive, &entry) != ARCHIVE_OK))
		describe_failure(container, &container->error);
}

struct container *container_new(enum packing packing, struct reader *source, int fd, struct expansion *expansion)
{
	struct container *container = g_new0(struct container, 1);
	struct stat status;
	bool can_seek = packing == PACKING_ZIP && fd >= 0 && fstat(fd, &status) == 0;
	container->source = source;
	container->expansion = expansion;
	container->is_outermost = expansion->depth++ == 0;
	container->packing = packing;
	container->fd = can_seek ? fd : -1;
	container->size_bytes = can_seek ? status.st_size : 0;
	if (expansion->depth > MAX_PACKING_DEPTH)
		gfx_fail(&container->error, GFX_ERROR_IO, "it is packed more than %d layers deep", MAX_PACKING_DEPTH);
	else if (packing == PACKING_XZ && has_huge_dictionary(source))
		gfx_fail(&container->error, GFX_ERROR_IO, "its xz dictionary is larger than 128 MiB; unpack it first");
	else if (packing == PACKING_GZIP || packing == PACKING_ZLIB)
		container->gzip = gzip_new(source);
	else
		open_archive(container);
	return container;
}

void container_free(struct container *container)
{
	container->expansion->depth--;
	g_clear_pointer(&container->gzip, gzip_free);
	g_clear_pointer(&container->archive, archive_read_free);
	g_clear_error(&container->error);
	g_free(container);
}

/* libarchive converts names to the thread's locale, and in "C" loses all that are not ASCII. */
static int next_header_in_utf8(struct archive *archive, struct archive_entry **entry, const char **path)
{
	static locale_t utf8;
	if (!utf8)
		utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL) ?: newlocale(LC_CTYPE_MASK, "en_US.UTF-8", NULL);
	locale_t earlier = uselocale(utf8);
	int status = archive_read_next_header(archive, entry);
	*path = status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname(*entry) : NULL;
	uselocale(earlier);
	return status;
}

static const char *problem_of(struct archive_entry *entry, const char *path)
{
	if (!path || strlen(path) > MAX_PATH_BYTES)
		return "its name is unreadable or too long";
	if (archive_entry_is_encrypted(entry))
		return "it is encrypted; unpack the archive first";
	if (archive_entry_hardlink(entry) || archive_entry_filetype(entry) == AE_IFLNK)
		return "it is a link inside an archive";
	return archive_entry_filetype(entry) == AE_IFREG ? NULL : "it is a pipe, socket or device";
}

/* libarchive accepts a tar that stops between two members, without the zeros that end it. */
static bool lacks_end_mark(const struct container *container)
{
	return container->packing == PACKING_TAR &&
	       archive_filter_bytes(container->archive, 0) == archive_read_header_position(container->archive);
}

bool container_next(struct container *container, struct member *member, GError **error)
{
	if (!container->error && !interrupt_requested() &&
	    count_expansion(container, MEMBER_COST_BYTES, &container->error)) {
		struct archive_entry *entry;
		const char *path;
		int status = next_header_in_utf8(container->archive, &entry, &path);
		if (status == ARCHIVE_OK || status == ARCHIVE_WARN) {
			*member = (struct member){ path && strlen(path) <= MAX_PATH_BYTES ? path : "?",
						   problem_of(entry, path), archive_entry_filetype(entry) == AE_IFDIR };
			return true;
		}
		if (status != ARCHIVE_EOF)
			describe_failure(container, &container->error);
		else if (lacks_end_mark(container))
			gfx_fail(&container->error, GFX_ERROR_IO, "the archive is cut off");
	}
	if (container->error)
		g_propagate_error(error, g_error_copy(container->error));
	return false;
}

/* Reads by blocks, since archive_read_data() drops what it has copied when a file turns out to be cut off. */
static ssize_t read_archive(struct container *container, char *buffer, size_t size, GError **error)
{
	while (!container->unread.size) {
		const void *block;
		size_t block_size;
		la_int64_t offset;
		int status = archive_read_data_block(container->archive, &block, &block_size, &offset);
		if (status == ARCHIVE_EOF)
			return 0;
		if (status != ARCHIVE_OK) {
			describe_failure(container, error);
			return -1;
		}
		container->unread = (struct span){ block, block_size };
	}
	struct span part = span_first(container->unread, size);
	memcpy(buffer, part.data, part.size);
	container->unread = span_from(container->unread, part.size);
	return (ssize_t)part.size;
}

static inline uint8_t count_line_ends(const char *bytes, size_t size)
{
	uint8_t count = 0;
	for (size_t i = 0; i < size; i++)
		count += (uint8_t)((bytes[i] == '\n') | (bytes[i] == '\r'));
	return count;
}

static int64_t cost_of_block(const char *block, size_t size)
{
	int64_t line_ends = 0;
	size_t at = 0;
	for (; size - at >= VECTOR_BYTES; at += VECTOR_BYTES)
		line_ends += count_line_ends(block + at, VECTOR_BYTES);
	line_ends += count_line_ends(block + at, size - at);
	return (int64_t)size + LINE_END_COST_BYTES * line_ends;
}

/*
 * gzip and bzip2 files may hold several streams, and the decoders take a damaged start of one for the end. Zeros are
 * not data: BSD tar pads what it writes to a pipe.
 */
static bool has_trailing_data(struct container *container)
{
	if (container->packing != PACKING_GZIP && container->packing != PACKING_BZIP2)
		return false;
	if (container->archive && archive_filter_bytes(container->archive, -1) < container->data_end)
		return true;
	struct reader *source = container->source;
	for (struct span rest; (rest = reader_peek(source, 1)).size; reader_skip(source, rest.size))
		if (size_without_padding(rest))
			return true;
	return false;
}

static ssize_t read_member(void *context, char *buffer, size_t size, GError **error)
{
	struct container *container = context;
	if (container->error) {
		g_propagate_error(error, g_error_copy(container->error));
		return -1;
	}
	ssize_t count = container->gzip ? gzip_read(container->gzip, buffer, size, error)
					: read_archive(container, buffer, size, error);
	if (count == 0 && has_trailing_data(container)) {
		gfx_fail(error, GFX_ERROR_IO,
			 "the compressed data is followed by bytes that are cut off or not part of it");
		return -1;
	}
	return count < 0 || !count_expansion(container, cost_of_block(buffer, (size_t)count), error) ? -1 : count;
}

struct reader *container_open(struct container *container)
{
	container->unread.size = 0;
	return reader_new(read_member, container);
}
