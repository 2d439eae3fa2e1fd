#include "tests/support/harness.h"

#include "analyzer/base/number.h"
#include "reports/page/output_file.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/wait.h>

void check_contains(const char *text, const char *part, const char *file, int line)
{
	/* Output is wrapped, so any run of blanks counts as one. */
	g_autoptr(GRegex) blanks = g_regex_new("\\s+", G_REGEX_RAW, 0, NULL);
	g_autofree char *flat_text = g_regex_replace_literal(blanks, text, -1, 0, " ", 0, NULL);
	g_autofree char *flat_part = g_regex_replace_literal(blanks, part, -1, 0, " ", 0, NULL);
	if (!strstr(flat_text, flat_part)) {
		fprintf(stderr, "\"%s\" is not in:\n%s\n", part, text);
		_fail(file, line);
	}
}

char *source_path(const char *relative_path)
{
	return g_build_filename(g_getenv("SOURCE_ROOT") ?: ".", relative_path, NULL);
}

char *read_source_file(const char *relative_path)
{
	g_autofree char *path = source_path(relative_path);
	char *content = NULL;
	if (!g_file_get_contents(path, &content, NULL, NULL))
		fail_msg("cannot read %s", path);
	return content;
}

struct scratch *scratch_new(void)
{
	struct scratch *scratch = g_new0(struct scratch, 1);
	scratch->path = g_dir_make_tmp("gfxreport-test-XXXXXX", NULL);
	assert_non_null(scratch->path);
	return scratch;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int type,
			G_GNUC_UNUSED struct FTW *walk)
{
	return remove(path);
}

static void forget_output(struct scratch *scratch)
{
	g_clear_pointer(&scratch->out, g_free);
	g_clear_pointer(&scratch->err, g_free);
	json_decref(g_steal_pointer(&scratch->json));
}

void scratch_free(struct scratch *scratch)
{
	nftw(scratch->path, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
	forget_output(scratch);
	g_free(scratch->path);
	g_free(scratch);
}

void scratch_write(const struct scratch *scratch, const char *relative_path, struct span content)
{
	g_autofree char *path = g_build_filename(scratch->path, relative_path, NULL);
	assert_true(write_output_file(path, content, NULL));
}

const char *gfxreport(struct scratch *scratch, int status, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *words = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	g_autofree char *command = g_strconcat("gfxreport ", words, NULL);
	g_auto(GStrv) argv = NULL;
	assert_true(g_shell_parse_argv(command, NULL, &argv, NULL));

	forget_output(scratch);
	int result = 0;
	assert_true(g_spawn_sync(scratch->path, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &scratch->out,
				 &scratch->err, &result, NULL));
	if (!WIFEXITED(result) || WEXITSTATUS(result) != status) {
		fprintf(stderr, "%s%s", scratch->out, scratch->err);
		fail_msg("%s: wait status %#x, expected exit status %d", command, (unsigned)result, status);
	}
	return scratch->out;
}

json_t *scratch_json(struct scratch *scratch)
{
	json_error_t error;
	if (!scratch->json && !(scratch->json = json_loads(scratch->out, 0, &error)))
		fail_msg("not JSON, line %d: %s", error.line, error.text);
	return scratch->json;
}

json_t *json_at(json_t *root, const char *path)
{
	g_auto(GStrv) steps = g_strsplit(path, ".", -1);
	for (char **step = steps; *step && root; step++)
		root = json_is_array(root) ? json_array_get(root, g_ascii_strtoull(*step, NULL, 10))
					   : json_object_get(root, *step);
	return root;
}

int64_t integer_at(json_t *root, const char *path)
{
	if (!json_is_integer(json_at(root, path)))
		fail_msg("%s is not an integer", path);
	return json_integer_value(json_at(root, path));
}

double number_at(json_t *root, const char *path)
{
	if (!json_is_number(json_at(root, path)))
		fail_msg("%s is not a number", path);
	return json_number_value(json_at(root, path));
}

const char *text_at(json_t *root, const char *path)
{
	if (!json_is_string(json_at(root, path)))
		fail_msg("%s is not a string", path);
	return json_string_value(json_at(root, path));
}

int64_t query_integer(struct scratch *scratch, const char *sql)
{
	g_autofree char *statement = g_strdup_printf("SELECT (%s) AS n", sql);
	g_autofree char *quoted = g_shell_quote(statement);
	gfxreport(scratch, 0, "query --format json %s", quoted);
	return json_is_null(json_at(scratch_json(scratch), "0.n")) ? UNKNOWN : integer_at(scratch_json(scratch), "0.n");
}

void assert_same_text(const char *a, const char *b)
{
	size_t same = 0;
	while (a[same] && a[same] == b[same])
		same++;
	size_t from = same > 200 ? same - 200 : 0;
	if (a[same] != b[same])
		fail_msg("the texts differ:\n%.300s\n---\n%.300s", a + from, b + from);
}
