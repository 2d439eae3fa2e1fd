/* The jank guide explains every stage and cause that a report can name. */
#include "analyzer/model/kinds/framestats.h"
#include "analyzer/model/trace_frame.h"
#include "analyzer/rules/jank/profile.h"
#include "tests/support/harness.h"

/* The term must open a line of one of the guide's tables. */
static void assert_explained(const char *quote, const char *term)
{
	const char *path = "docs/guides/jank.md";
	g_autofree char *guide = read_source_file(path);
	g_autofree char *cell = g_strdup_printf("\n| %s%s%s |", quote, term, quote);
	if (!strstr(guide, cell))
		fail_msg("%s does not explain \"%s\"", path, term);
}

TEST(each_stage_is_explained)
{
	for (int stage = 0; stage < framestats_kind.stage_count; stage++)
		assert_explained("`", framestats_kind.stage_names[stage]);
}

TEST(each_cause_is_explained)
{
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++)
		if (counter_infos[counter].is_cause)
			assert_explained("", counter_infos[counter].title);
	for (enum trace_cause cause = 0; cause < TRACE_CAUSE_COUNT; cause++)
		if (cause != CAUSE_OTHER) /* which goes by its slice's name */
			assert_explained("", cause_infos[cause].title);
}

RUN_TESTS(cmocka_unit_test(each_stage_is_explained), cmocka_unit_test(each_cause_is_explained))
