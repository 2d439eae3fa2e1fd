#include "analyzer/store/format.h"

#include "analyzer/base/error.h"

#include <fcntl.h>
#include <unistd.h>

/* The schema is that of format 1, and is never edited: a new database goes through the migrations too. */
extern const char *const schema_scripts[];

#define APPLICATION_ID 0x67667872 /* "gfxr" */

enum {
	HEADER_BYTES = 100,
	APPLICATION_ID_OFFSET = 68,
};

bool store_recognises(const void *head, size_t size)
{
	static const char magic[] = "SQLite format 3";
	uint32_t application_id = GUINT32_TO_BE(APPLICATION_ID);
	return size >= HEADER_BYTES && memcmp(head, magic, sizeof magic) == 0 &&
	       memcmp((const char *)head + APPLICATION_ID_OFFSET, &application_id, sizeof application_id) == 0;
}

static int64_t stored_format(struct store *store)
{
	return sql_scalar(store, "PRAGMA user_version", SQL_NO_ARGS);
}

static int64_t current_format(const struct store *store)
{
	return 1 + g_strv_length((char **)store->migrations);
}

bool format_is_outdated(struct store *store)
{
	return stored_format(store) != current_format(store);
}

void format_migrate(struct store *store)
{
	for (int64_t format = stored_format(store); format >= 1 && format < current_format(store); format++) {
		g_autofree char *mark = g_strdup_printf("PRAGMA user_version = %" PRId64, format + 1);
		sql_script(store, store->migrations[format - 1]);
		sql_script(store, mark);
	}
}

void format_create(struct store *store)
{
	sql_script(store, "PRAGMA application_id = " G_STRINGIFY(APPLICATION_ID));
	sql_script(store, "PRAGMA user_version = 1");
	for (const char *const *script = schema_scripts; *script; script++)
		sql_script(store, *script);
	format_migrate(store);
}

/* Reads the header itself, because merely opening another program's database can change files beside it. */
static ssize_t read_header(const char *path, char head[HEADER_BYTES])
{
	int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
	if (fd < 0)
		return -1;
	ssize_t size = read(fd, head, HEADER_BYTES);
	close(fd);
	return size;
}

bool store_is_at(const char *path)
{
	char head[HEADER_BYTES];
	return g_file_test(path, G_FILE_TEST_IS_REGULAR) && read_header(path, head) == HEADER_BYTES &&
	       store_recognises(head, HEADER_BYTES);
}

void format_check_header(struct store *store)
{
	char head[HEADER_BYTES];
	ssize_t size = read_header(store->path, head);
	if (size < 0)
		sql_fail_with_errno(store, "read");
	else if (!store_recognises(head, (size_t)size))
		gfx_fail(&store->error, GFX_ERROR_DATABASE,
			 "%s is not a gfxreport database, and was left untouched; name another with --db", store->path);
}

void format_check_version(struct store *store)
{
	int64_t version = stored_format(store);
	if (!store->error && (version < 1 || version > current_format(store)))
		gfx_fail(&store->error, GFX_ERROR_DATABASE,
			 "%s is from a newer gfxreport (format %" PRId64 "; this one reads up to %" PRId64 "),"
			 " and was left untouched",
			 store->path, version, current_format(store));
}
