/* What tests share: cmocka's headers, a scratch folder, and the gfxreport command run inside it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

#include <jansson.h>

/* TEST(a_reset_starts_a_new_period) { ... } */
#define TEST(name) static void name(G_GNUC_UNUSED void **state)
#define RUN_TESTS(...) \
	int main(void) \
	{ \
		const struct CMUnitTest tests[] = { __VA_ARGS__ }; \
		return cmocka_run_group_tests(tests, NULL, NULL); \
	}

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

/* A file of the project, such as "tests/data/buckets.csv". */
char *source_path(const char *relative_path);
char *read_source_file(const char *relative_path);

/* A temporary folder, removed with all that it holds. */
struct scratch {
	char *path;
	char *out; /* what the last command printed */
	char *err;
	json_t *json;
};

struct scratch *scratch_new(void);
void scratch_free(struct scratch *scratch);
DEFINE_AUTO_FREE(scratch, scratch_free)

/* Makes the folders above the file too. */
void scratch_write(const struct scratch *scratch, const char *relative_path, struct span content);

/*
 * Runs `gfxreport` with these shell words in the folder, and fails the test unless it exits with `status`.
 * Returns its stdout, which lasts until the next command.
 */
G_GNUC_PRINTF(3, 4) const char *gfxreport(struct scratch *scratch, int status, const char *format, ...);

/* The last command's stdout, parsed; borrowed. */
json_t *scratch_json(struct scratch *scratch);

/* The value at a path such as "apps.0.rows.frames"; borrowed. NULL if there is none. */
json_t *json_at(json_t *root, const char *path);

/* These fail the test unless the path holds a value of that type. */
int64_t integer_at(json_t *root, const char *path);
double number_at(json_t *root, const char *path);
const char *text_at(json_t *root, const char *path);

/* The one integer that the SQL gives on the folder's gfxreport.db; UNKNOWN for NULL. */
int64_t query_integer(struct scratch *scratch, const char *sql);

/* Shows only the surroundings of the first difference. */
void assert_same_text(const char *a, const char *b);
