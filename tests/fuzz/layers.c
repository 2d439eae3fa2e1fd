#include "tests/fuzz/layers.h"

#include "analyzer/ingest/ingest.h"
#include "importers/input/decoder.h"
#include "importers/input/walk.h"
#include "importers/registry/formats.h"

#include <unistd.h>

int64_t fuzz_text(struct span bytes)
{
	AUTO_FREE(reader) reader = reader_of_bytes(bytes);
	AUTO_FREE(decoder) decoder = decoder_new(reader);
	AUTO_FREE(lines) lines = lines_new(decoder_text(decoder));
	int64_t number = 0;
	for (struct line line; lines && lines_next(lines, &line); number = line.number) {
		g_assert_true(line.number == number || line.number == number + 1);
		g_assert_null(memchr(line.text.data, '\033', line.text.size));
	}
	return number;
}

static bool check_input(const struct input *input, void *context, G_GNUC_UNUSED GError **error)
{
	g_assert_true(g_utf8_validate(input->location, -1, NULL) && !strstr(input->location, "/../"));
	g_assert_true(!input->reader != !input->problem);
	if (input->reader)
		*(int64_t *)context += reader_peek(input->reader, 1).size > 0;
	return true;
}

int64_t fuzz_archive(struct span bytes)
{
	g_autofree char *path = NULL;
	int fd = g_file_open_tmp("gfxreport-fuzz-XXXXXX", &path, NULL);
	g_assert_true(write(fd, bytes.data, bytes.size) == (ssize_t)bytes.size);
	close(fd);
	AUTO_CLEAR(input_root) root = { 0 };
	int64_t files = 0;
	int64_t unread_files = 0;
	struct walk_options options = { .visit = check_input, .context = &files, .unread_files = &unread_files };
	g_assert_true(input_root_open(&root, path, "gfxreport.ini", NULL) && walk_inputs(&root, &options, NULL));
	unlink(path);
	return files;
}

int64_t fuzz_import(struct span bytes)
{
	AUTO_FREE(store) store = store_open_temporary(NULL, NULL);
	AUTO_FREE(ingest) ingest = ingest_new(store);
	struct incoming_file incoming = { "/run/input", "/run", "/run/",
					  .options = { .labels.values[LABEL_RUN] = "run", .given = NO_OVERRIDES } };
	g_assert_true(ingest_open_file(ingest, &incoming, NULL));
	AUTO_FREE(reader) reader = reader_of_bytes(bytes);
	import_file(reader, "input", ingest_begin_records(ingest));
	ingest_end_records(ingest, (struct file_content){ 0, (int64_t)bytes.size }, 0);
	ingest_finish(ingest);
	/* No input may make the store fail, since that would lose the other files too. */
	g_autoptr(GError) error = NULL;
	store_check(store, &error);
	g_assert_no_error(error);
	return ingest_tally(ingest)->usable_files;
}
