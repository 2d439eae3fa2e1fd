#include "reports/gate/junit.h"

#include "reports/escape.h"
#include "reports/gate/buffer.h"
#include "reports/gate/check_text.h"
#include "reports/gate/comparison_text.h"
#include "reports/gate/phrases.h"

struct suite {
	GString *cases;
	size_t counts[GATE_FAILED + 1];
};

struct test_case {
	const char *gate;
	const char *name;
	enum gate_outcome outcome;
	const char *message;
	const char *body; /* may have several lines */
};

static void append_lines(GString *xml, const char *text)
{
	g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
	for (char **line = lines; *line; line++) {
		g_autofree char *escaped = markup_escape(*line);
		g_string_append_printf(xml, "%s%s", line == lines ? "" : "\n", escaped);
	}
}

static void add_case(struct suite *suite, const struct test_case *test)
{
	static const char *const elements[] = { "system-out", "error", "failure" };
	GString *xml = suite->cases;
	suite->counts[test->outcome]++;
	g_autofree char *name = markup_escape(test->name);
	g_string_append_printf(xml, "    <testcase classname=\"gfxreport.%s\" name=\"%s\">\n      <%s", test->gate,
			       name, elements[test->outcome]);
	if (test->outcome != GATE_PASSED) {
		g_autofree char *message = markup_escape(test->message);
		g_string_append_printf(xml, " message=\"%s\"", message);
	}
	g_string_append_c(xml, '>');
	append_lines(xml, test->body);
	g_string_append_printf(xml, "</%s>\n    </testcase>\n", elements[test->outcome]);
}

static const char *message_of(enum gate_outcome outcome, const struct remarks *remarks, const char *headline)
{
	return outcome == GATE_INCOMPLETE && remarks->obstacles->len
		       ? g_array_index(remarks->obstacles, struct caution, 0).text
		       : headline;
}

/* Those of a whole gate, which no subject's case shows. */
static void add_obstacles(struct suite *suite, const char *gate, const struct remarks *remarks)
{
	for (guint i = 0; i < remarks->obstacles->len; i++) {
		const struct caution *obstacle = &g_array_index(remarks->obstacles, struct caution, i);
		add_case(suite, &(struct test_case){ gate, phrase_printf("%s %u", obstacle->key, i + 1).text,
						     GATE_INCOMPLETE, obstacle->text, obstacle->text });
	}
}

static void add_check(struct suite *suite, const struct budget_check *check)
{
	for (guint i = 0; i < check->apps->len; i++) {
		const struct checked_app *checked = check->apps->pdata[i];
		AUTO_FREE(buffer) body = buffer_new();
		struct page page = page_of(body->stream);
		tell_checked_app(&page, check, checked, DETAIL_FULL);
		/* Without the run, so that a CI server follows the case from build to build. */
		g_autofree char *subject = subject_name(checked->app);
		int64_t version_code = checked->app->key.version_code;
		g_autofree char *name = g_strdup_printf(
			"%s (%s%s)", subject, source_name(checked->app->key.source),
			is_known(version_code) ? phrase_printf(", version %" PRId64, version_code).text : "");
		g_autofree char *headline = checked_headline(checked);
		add_case(suite, &(struct test_case){ "check", name, checked->outcome,
						     message_of(checked->outcome, &checked->remarks, headline),
						     buffer_content(body).data });
	}
	add_obstacles(suite, "check", &check->remarks);
}

static void add_comparison(struct suite *suite, const struct comparison *comparison)
{
	for (guint i = 0; i < comparison->pairs->len; i++) {
		const struct pair *pair = comparison->pairs->pdata[i];
		AUTO_FREE(buffer) body = buffer_new();
		struct page page = page_of(body->stream);
		tell_pair(&page, comparison, pair, DETAIL_FULL);
		g_autofree char *name = subject_name(pair_app(pair, BASELINE));
		g_autofree char *headline = pair_headline(pair);
		add_case(suite, &(struct test_case){ "compare", name, pair->outcome,
						     message_of(pair->outcome, &pair->remarks, headline),
						     buffer_content(body).data });
	}
	add_obstacles(suite, "compare", &comparison->remarks);
}

void write_junit(FILE *out, const struct gate_results *results)
{
	g_autoptr(GString) cases = g_string_new(NULL);
	struct suite suite = { cases };
	if (results->check)
		add_check(&suite, results->check);
	if (results->comparison)
		add_comparison(&suite, results->comparison);
	if (results->problem || !cases->len)
		add_case(&suite,
			 &(struct test_case){ "batch", "inputs", results->problem ? GATE_INCOMPLETE : GATE_PASSED,
					      results->problem,
					      results->problem ?: "The captures were read. No gate was asked for." });
	const size_t *counts = suite.counts;
	struct phrase totals = phrase_printf("name=\"gfxreport\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
					     counts[GATE_PASSED] + counts[GATE_INCOMPLETE] + counts[GATE_FAILED],
					     counts[GATE_FAILED], counts[GATE_INCOMPLETE]);
	fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
	fprintf(out, "<testsuites %s>\n  <testsuite %s>\n", totals.text, totals.text);
	fprintf(out, "%s  </testsuite>\n</testsuites>\n", cases->str);
}
