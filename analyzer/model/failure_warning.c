#include "analyzer/model/failure_warning.h"

#include "analyzer/base/phrase.h"

/* Released databases hold these words, so they can never change. The advice after them can. */
#define NOT_RUNNING "\"No process found for: "
#define NO_ANSWER " did not answer the dump"
#define NO_TEST_FINISHED "`benchmarks` is empty"
#define SKIPPED "skipped "
#define UNFINISHED " without `runs`"

static struct phrase times_phrase(int64_t count)
{
	return count > 1 ? phrase_printf(" (%s times, first here)", phrase_count(count).text) : (struct phrase){ "" };
}

void warn_not_running(struct sink *sink, int64_t line, const char *process, int64_t count)
{
	sink_warn(sink, line,
		  NOT_RUNNING "%s\"%s. The app was not running, or its name has a suffix such as .debug. "
			      "Start it, or find its name with: adb shell pm list packages",
		  process, times_phrase(count).text);
}

void warn_no_answer(struct sink *sink, int64_t line, const char *process, int64_t count)
{
	sink_warn(sink, line, "%s" NO_ANSWER "%s; it was frozen, busy or dying. Bring it to the front and dump again",
		  process, times_phrase(count).text);
}

void warn_no_test_finished(struct sink *sink)
{
	sink_warn(sink, UNKNOWN, NO_TEST_FINISHED ": no test finished");
}

void warn_tests_unfinished(struct sink *sink, int64_t count, const char *first_test)
{
	sink_warn(sink, UNKNOWN, SKIPPED "%s" UNFINISHED ", starting with %s", phrase_plural(count, "test").text,
		  first_test);
}

/* Other warnings quote their input, which may hold any words. So each form is matched as a whole, from the start. */
enum failure failure_in_warning(const char *warning, struct span *process)
{
	struct span text = span_of(warning);
	if (span_take_prefix(&text, NOT_RUNNING)) {
		*process = span_first(text, strcspn(text.data, "\""));
		return FAILURE_NOT_RUNNING;
	}
	if (span_starts_with(text, NO_TEST_FINISHED) ||
	    (strstr(warning, UNFINISHED) &&
	     g_regex_match_simple("^" SKIPPED "[0-9,]+ tests?" UNFINISHED, warning, G_REGEX_RAW, 0)))
		return FAILURE_UNFINISHED;
	const char *no_answer = strstr(warning, NO_ANSWER);
	if (!no_answer || !g_regex_match_simple("^[^\"'`]*" NO_ANSWER "( \\(|;)", warning, G_REGEX_RAW, 0))
		return FAILURE_NONE;
	*process = span_first(text, (size_t)(no_answer - warning));
	return FAILURE_NO_ANSWER;
}
