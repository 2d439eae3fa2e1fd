/* The text layer: what it removes from a line, and what it must leave for the parsers. */
#include "tests/support/harness.h"

#include "importers/input/lines.h"
#include "importers/input/log_fields.h"

static char *cleaned(const char *text)
{
	AUTO_FREE(reader) reader = reader_of_bytes(span_of(text));
	AUTO_FREE(lines) lines = lines_new(reader);
	assert_non_null(lines);
	GString *result = g_string_new(NULL);
	for (struct line line; lines_next(lines, &line);)
		g_string_append_printf(result, "%.*s%s", (int)line.text.size, line.text.data, line.is_cut ? "" : "\n");
	return g_string_free(result, false);
}

static void check_cleaned(const char *text, const char *expected)
{
	g_autofree char *got = cleaned(text);
	if (strcmp(got, expected) != 0)
		fail_msg("\"%s\" became \"%s\"", text, got);
}

TEST(a_prefix_goes_with_exactly_one_blank)
{
	static const char *const prefixes[] = {
		"03-10 14:05:01.250  1500  1520 E ActivityManager: ",
		"03-10 14:05:01.250123  1000  1500  1520 E ActivityManager: ",
		"03-10 14:05:01.250 u0_a12  1500  1520 I AEE/AED : ",
		"2026-03-10 14:05:01.250 +0100  1500  1520 W Tag     : ",
		"  1773151501.250  1500  1520 E Tag: ",
		"    52.250  1500  1520 E Tag: ",
		"03-10 14:05:01.250 E/ActivityManager( 1500): ",
		"E/ActivityManager(  150): ",
		"E/ActivityManager: ",
		"E/ActivityManager( 1000: 1500): ",
		"    E/ActivityManager: ",
		"    03-10 14:05:01.250  1500  1520 E ActivityManager: ",
		"2026-03-10 14:05:01.250 1500-1520/? E/ActivityManager: ",
		"2026-03-10 14:05:01.250  1500-1520  ActivityManager         system_server      E  ",
		"2026-03-10T14:05:01.2500000Z ",
		"2026-03-10T14:05:01.250000Z 01O ",
		"2026-03-10T14:05:01+01:00 ",
		"[2026-03-10T14:05:01.250Z] ",
		"2026-03-10 14:05:01,250 ",
		"14:05:01 ",
		"[14:05:01]: ",
		"Mar  9 14:05:01 ",
		"1773151501.250000 ",
		"[   52.250000] ",
		"> > ",
		"> [14:05:01] 03-10 14:05:01.250  1500  1520 E Tag: ",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
		g_autofree char *text =
			g_strdup_printf("%s  5%% 12/a: b\n%s\n%sc\n", prefixes[i], prefixes[i], prefixes[i]);
		check_cleaned(text, "  5% 12/a: b\n\nc\n");
	}
}

TEST(markers_and_data_are_left_alone)
{
	static const char *const texts[] = {
		"17:36:48\n",
		"2026-03-10 14:05:01\n",
		"2026-03-10 14:05:01 +0100\n",
		"Tue Mar 10 14:05:01 CET 2026\n",
		"2026-03-10 14-05-01 top info:\n",
		"2026-03-10 14:05:01,1500 system 20 0\n",
		"2026-03-10 14:05:01,150 system 20 0 1G 9M 8M S 1.0 0.5 0:01.00 init\n",
		"1773151501\n",
		"1773151501.250000000\n",
		"1773151501 cpu  1 2 3 4\n",
		"1773151501.250000000 cpu  1 2 3 4\n",
		"1773151501.250 15 (name) S 1\n",
		"5200.25 9100.50\n",
		"0.125 0.250 0.500 1/200 300\n",
		"[ro.build.version.sdk]: [34]\n",
		"==> /proc/stat <==\n",
		"top - 14:05:01 up 1 day\n",
		"  15 root 20 0 0 S 0.0 name: x\n",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		check_cleaned(texts[i], texts[i]);
}

TEST(terminal_codes_go_and_a_new_screen_is_a_new_line)
{
	check_cleaned("\033[s\033[999C\033[H\033[J\033[?25lone\r\n\033[1mtwo\r\033[m\n", "one\ntwo\n");
	check_cleaned("row\033[H\033[JTasks: 1", "row\nTasks: 1");
	check_cleaned("\033]0;title\007a\033(Bb\033[3", "ab");
	check_cleaned("plain\na\302\240b \302\260\nplain\n", "plain\na b \302\260\nplain\n");
}

TEST(parsers_see_the_fields_of_a_log_line)
{
	static const char *const cases[][2] = {
		{ "03-10 14:05:01.250  1500  1520 E Tag     : x", "03-10 14:05:01.250|E|Tag|1500|1520|" },
		{ "03-10 14:05:01.250 u0_a12  1500  1520 I a:b c: x", "03-10 14:05:01.250|I|a:b c|1500|1520|" },
		{ "52.250  1000  1500  1520 W         : x", "52.250|W||1500|1520|" },
		{ "03-10 14:05:01.250 E/A(b)    ( 1500): x", "03-10 14:05:01.250|E|A(b)|1500|0|" },
		{ "D/Tag(u0_a12:21500): x", "|D|Tag|21500|0|" },
		{ "D/Tag( 1000: 1500): x", "|D|Tag|1500|0|" },
		{ "> V/Tag: x", "|V|Tag|0|0|" },
		{ "03-10 14:05:01.250 1500-1520/com.a:b E/Tag: x", "03-10 14:05:01.250|E|Tag|1500|1520|com.a:b" },
		{ "03-10 14:05:01.250 1500-1520/? E/Tag: x", "03-10 14:05:01.250|E|Tag|1500|1520|" },
		{ "2026-03-10 14:05:01.250  1500-1520  Tag   com.a   E  x",
		  "2026-03-10 14:05:01.250|E|Tag|1500|1520|com.a" },
		{ "2026-03-10 14:05:01.250  1500-1520  Tag   com...le.a   E  x",
		  "2026-03-10 14:05:01.250|E|Tag|1500|1520|" },
		{ "[14:05:02] 03-10 14:05:01.250  1500  1520 E Tag: x", "03-10 14:05:01.250|E|Tag|1500|1520|" },
		{ "14:05:01 x", NULL },
		{ "x", NULL },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(reader) reader = reader_of_bytes(span_of(cases[i][0]));
		AUTO_FREE(lines) lines = lines_new(reader);
		struct line line;
		assert_true(lines_next(lines, &line) && span_equals(line.text, "x"));
		assert_int_equal(line.log_fields.size > 0, cases[i][1] != NULL);
		struct log_fields got = log_fields_parse(line.log_fields);
		g_autofree char *text = g_strdup_printf("%.*s|%c|%.*s|%" PRId64 "|%" PRId64 "|%.*s",
							(int)line.stamp.size, line.stamp.data, got.priority,
							(int)got.tag.size, got.tag.data, known_or(got.pid, 0),
							known_or(got.tid, 0), (int)got.process.size, got.process.data);
		if (cases[i][1])
			assert_string_equal(text, cases[i][1]);
	}
}

RUN_TESTS(cmocka_unit_test(parsers_see_the_fields_of_a_log_line),
	  cmocka_unit_test(a_prefix_goes_with_exactly_one_blank), cmocka_unit_test(markers_and_data_are_left_alone),
	  cmocka_unit_test(terminal_codes_go_and_a_new_screen_is_a_new_line))
