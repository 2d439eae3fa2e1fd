/* The gates understand the warnings that released databases hold, and those that the importers write today. */
#include "analyzer/model/failure_warning.h"
#include "tests/support/harness.h"

static void assert_failure(const char *warning, enum failure failure, const char *process)
{
	struct span found = span_of("");
	if (failure_in_warning(warning, &found) != failure || !span_equals(found, process))
		fail_msg("misread: %s", warning);
}

TEST(released_warnings_are_understood_and_quoted_ones_are_not)
{
	static const struct {
		const char *warning;
		enum failure failure;
		const char *process;
	} cases[] = {
		{ "\"No process found for: a.b\". The app was not running", FAILURE_NOT_RUNNING, "a.b" },
		{ "\"No process found for: 43\" (2 times, first here). The app", FAILURE_NOT_RUNNING, "43" },
		{ "a.b:ui did not answer the dump; it was frozen", FAILURE_NO_ANSWER, "a.b:ui" },
		{ "the app did not answer the dump (1,200 times, first here); it was", FAILURE_NO_ANSWER, "the app" },
		{ "`benchmarks` is empty: no test finished", FAILURE_UNFINISHED, "" },
		{ "skipped 1 test without `runs`, starting with x", FAILURE_UNFINISHED, "" },
		{ "skipped 2 tests without `runs`, starting with x did not answer the dump;", FAILURE_UNFINISHED, "" },
		{ "expected a number, found \"x did not answer the dump; it\"", FAILURE_NONE, "" },
		{ "expected a number, found 'skipped 1 test without `runs`'", FAILURE_NONE, "" },
		{ "", FAILURE_NONE, "" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		assert_failure(cases[i].warning, cases[i].failure, cases[i].process);
}

struct last_warning {
	struct sink sink;
	char text[256];
};

static void keep_warning(struct sink *sink, G_GNUC_UNUSED enum record_type type, const void *diagnostic)
{
	struct last_warning *last = (void *)sink;
	g_strlcpy(last->text, ((const struct diagnostic *)diagnostic)->message, sizeof last->text);
}

TEST(todays_warnings_are_understood)
{
	struct last_warning last = { { keep_warning } };
	for (int64_t count = 1; count <= 10000; count *= 100) {
		warn_not_running(&last.sink, 1, "a.b", count);
		assert_failure(last.text, FAILURE_NOT_RUNNING, "a.b");
		warn_no_answer(&last.sink, 1, "a.b", count);
		assert_failure(last.text, FAILURE_NO_ANSWER, "a.b");
		warn_tests_unfinished(&last.sink, count, "scroll");
		assert_failure(last.text, FAILURE_UNFINISHED, "");
	}
	warn_no_test_finished(&last.sink);
	assert_failure(last.text, FAILURE_UNFINISHED, "");
}

RUN_TESTS(cmocka_unit_test(released_warnings_are_understood_and_quoted_ones_are_not),
	  cmocka_unit_test(todays_warnings_are_understood))
