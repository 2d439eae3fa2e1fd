#include "reports/export/junit.h"

#include "reports/page/buffer.h"
#include "reports/page/escape.h"
#include "reports/text/gate/check.h"
#include "reports/text/gate/comparison.h"
#include "reports/wording/gate.h"

struct suite {
	GString *cases;
	GHashTable *names; /* a CI server shows one case of each name */
	GString *notes;    /* of whole gates */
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

static char *unique_name(struct suite *suite, const struct test_case *test)
{
	for (unsigned use = 1;; use++) {
		char *name = use > 1 ? g_strdup_printf("%s #%u", test->name, use) : g_strdup(test->name);
		if (g_hash_table_add(suite->names, g_strconcat(test->gate, " ", name, NULL)))
			return name;
		g_free(name);
	}
}

static void add_case(struct suite *suite, const struct test_case *test)
{
	static const char *const elements[] = { "system-out", "error", "failure" };
	GString *xml = suite->cases;
	suite->counts[test->outcome]++;
	g_autofree char *unique = unique_name(suite, test);
	g_autofree char *name = markup_escape(unique);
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

static void add_notes(struct suite *suite, const GArray *list)
{
	for (guint i = 0; i < list->len; i++)
		g_string_append_printf(suite->notes, "Note: %s\n", g_array_index(list, struct caution, i).text);
}

/* Adds the remarks of a whole gate, which no app's test case shows. */
static void add_gate_remarks(struct suite *suite, const char *gate, const struct remarks *remarks)
{
	add_notes(suite, remarks->cautions);
	for (guint i = 0; i < remarks->obstacles->len; i++) {
		const struct caution *obstacle = &g_array_index(remarks->obstacles, struct caution, i);
		add_case(suite, &(struct test_case){ gate, phrase_printf("%s %u", obstacle->key, i + 1).text,
						     GATE_INCOMPLETE, obstacle->text, obstacle->text });
	}
}

static const char *run_of(const struct checked_app *checked)
{
	return checked->app->key.labels.values[LABEL_RUN];
}

static void add_check(struct suite *suite, const struct budget_check *check)
{
	bool has_several_runs = false;
	for (guint i = 1; i < check->apps->len; i++)
		has_several_runs |= strcmp(run_of(check->apps->pdata[i]), run_of(check->apps->pdata[0])) != 0;
	FOR_EACH_POINTER(const struct checked_app, checked, check->apps) {
		AUTO_FREE(buffer) body = buffer_new();
		struct page page = page_of(body->stream);
		tell_checked_app(&page, check, checked, DETAIL_FULL);
		/* A single run is not named, so that a CI server follows the case from build to build. */
		g_autofree char *subject = subject_name(&checked->app->key);
		int64_t version_code = checked->app->key.version_code;
		g_autofree char *name = g_strdup_printf(
			"%s (%s%s%s%s)", subject, source_name(checked->app->key.source),
			is_known(version_code) ? phrase_printf(", version %" PRId64, version_code).text : "",
			has_several_runs ? ", run " : "", has_several_runs ? run_of(checked) : "");
		g_autofree char *headline = checked_headline(checked);
		add_case(suite, &(struct test_case){ "check", name, checked->outcome,
						     message_of(checked->outcome, &checked->remarks, headline),
						     buffer_content(body).data });
	}
	add_gate_remarks(suite, "check", &check->remarks);
}

/* `variant` is NULL unless there are variants to tell apart. */
static void add_comparison(struct suite *suite, const struct comparison *comparison, const char *variant)
{
	FOR_EACH_POINTER(const struct pair, pair, comparison->pairs) {
		AUTO_FREE(buffer) body = buffer_new();
		struct page page = page_of(body->stream);
		tell_pair(&page, comparison, pair, DETAIL_FULL);
		g_autofree char *subject = subject_name(pair_key(pair, BASELINE));
		g_autofree char *name = g_strconcat(variant ?: "", variant ? ": " : "", subject, NULL);
		g_autofree char *headline = pair_headline(pair);
		add_case(suite, &(struct test_case){ "compare", name, pair->outcome,
						     message_of(pair->outcome, &pair->remarks, headline),
						     buffer_content(body).data });
	}
	add_gate_remarks(suite, "compare", &comparison->remarks);
}

static struct suite suite_new(void)
{
	return (struct suite){ g_string_new(NULL), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
			       g_string_new(NULL) };
}

static void suite_clear(struct suite *suite)
{
	g_string_free(suite->cases, true);
	g_hash_table_unref(suite->names);
	g_string_free(suite->notes, true);
}

static void write_suite(FILE *out, struct suite *suite)
{
	if (suite->notes->len) {
		append_lines(g_string_append(suite->cases, "    <system-out>"), suite->notes->str);
		g_string_append(suite->cases, "</system-out>\n");
	}
	const size_t *counts = suite->counts;
	struct phrase totals = phrase_printf("name=\"gfxreport\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"",
					     counts[GATE_PASSED] + counts[GATE_INCOMPLETE] + counts[GATE_FAILED],
					     counts[GATE_FAILED], counts[GATE_INCOMPLETE]);
	fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", out);
	fprintf(out, "<testsuites %s>\n  <testsuite %s>\n", totals.text, totals.text);
	fprintf(out, "%s  </testsuite>\n</testsuites>\n", suite->cases->str);
}

void write_junit(FILE *out, const struct gate_results *results)
{
	AUTO_CLEAR(suite) suite = suite_new();
	if (gates_leave_outages_untold(results))
		add_notes(&suite, results->outages->obstacles);
	if (results->check)
		add_check(&suite, results->check);
	if (results->comparison)
		add_comparison(&suite, results->comparison, NULL);
	if (results->problem || !suite.cases->len)
		add_case(&suite,
			 &(struct test_case){ "batch", "inputs", results->problem ? GATE_INCOMPLETE : GATE_PASSED,
					      results->problem,
					      results->problem ?: "The captures were read. No gate was asked for." });
	write_suite(out, &suite);
}

void write_variants_junit(FILE *out, const struct variants *variants)
{
	AUTO_CLEAR(suite) suite = suite_new();
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		add_comparison(&suite, comparison, variant_name(comparison));
	add_gate_remarks(&suite, "compare", &variants->remarks);
	write_suite(out, &suite);
}
