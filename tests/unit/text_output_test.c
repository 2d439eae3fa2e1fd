/* Pages, tables and rows in each output form, with input text that must stay text. */
#include "tests/support/harness.h"

#include "reports/export/row_writer.h"
#include "reports/page/escape.h"
#include "reports/page/table.h"

#include <stdlib.h>

struct capture {
	char *text;
	size_t size;
	struct page page;
};

static void capture_begin(struct capture *capture, int width)
{
	capture->page = (struct page){ open_memstream(&capture->text, &capture->size), PAGE_TEXT, width };
}

static void capture_expect(struct capture *capture, const char *expected)
{
	assert_int_equal(fclose(capture->page.out), 0);
	assert_string_equal(capture->text, expected);
	free(capture->text);
}

static struct table *names_and_counts(const char *name)
{
	struct table *table = table_new();
	table_column(table, "Name", ALIGN_LEFT);
	table_column(table, "Unused", ALIGN_LEFT);
	table_column(table, "N", ALIGN_RIGHT);
	const char *const cells[] = { name, NULL, "7", "app", NULL, "1,200" };
	for (size_t i = 0; i < G_N_ELEMENTS(cells); i++)
		table_cell(table, cells[i]);
	return table;
}

TEST(wide_characters_take_two_columns)
{
	struct capture capture;
	capture_begin(&capture, 80);
	AUTO_FREE(table) table = names_and_counts("微信好友");
	table_write(table, &capture.page, 0);
	capture_expect(&capture, "Name          N\n微信好友      7\napp       1,200\n");
}

TEST(a_terminal_gets_names_cut_but_never_numbers)
{
	struct capture capture;
	capture_begin(&capture, 20);
	capture.page.is_terminal = true;
	AUTO_FREE(table) table = names_and_counts("com.example.a.very.long.name");
	table_write(table, &capture.page, 0);
	capture_expect(&capture, "Name               N\ncom.…ong.name      7\napp            1,200\n");
}

TEST(control_codes_never_reach_the_output)
{
	struct capture capture;
	capture_begin(&capture, 80);
	page_paragraph(&capture.page, 0, "%s", "a\033[2Jb\nc");
	assert_int_equal(fclose(capture.page.out), 0);
	assert_null(strchr(capture.text, '\033'));
	assert_ptr_equal(strchr(capture.text, '\n'), capture.text + capture.size - 1);
	free(capture.text);
}

TEST(paragraphs_wrap_at_blanks)
{
	struct capture capture;
	capture_begin(&capture, 12);
	page_paragraph(&capture.page, 1, "one two three unbreakable-word end");
	capture_expect(&capture, " one two\n   three\n   unbreakable-word\n   end\n");
}

TEST(names_stay_text_in_markdown)
{
	static const char *const cases[][2] = {
		{ "com.example.my_app", "com.example.my_app" },
		{ "a|b", "a\\|b" },
		{ "<img src=x>", "\\<img src=x\\>" },
		{ "![x](y) *z* _w_ `c`", "!\\[x\\](y) \\*z\\* \\_w\\_ \\`c\\`" },
		{ "# title", "\\# title" },
		{ "1. item", "1\\. item" },
		{ "-1.5", "-1.5" },
		{ "@team #12", "@&#8288;team #&#8288;12" },
		{ "http://x www.y", "http:&#8288;//x www.&#8288;y" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		g_autofree char *escaped = markdown_escape(cases[i][0]);
		assert_string_equal(escaped, cases[i][1]);
	}
}

TEST(a_markdown_page_gets_markdown_tables)
{
	struct capture capture;
	capture_begin(&capture, 80);
	capture.page = page_of_markdown(capture.page.out);
	page_heading(&capture.page, "app%sfeed", page_separator(&capture.page));
	AUTO_FREE(table) table = names_and_counts("a|b");
	table_write(table, &capture.page, 2);
	capture_expect(&capture, "### app · feed\n\n| Name | N |\n|---|--:|\n| a\\|b | 7 |\n| app | 1,200 |\n\n");
}

TEST(an_html_page_gets_elements_in_which_names_stay_text)
{
	struct capture capture;
	capture_begin(&capture, 80);
	capture.page = page_of_html(capture.page.out);
	page_heading(&capture.page, "<b>   &amp;");
	page_paragraph(&capture.page, 2, "Caution: a|b");
	AUTO_FREE(table) table = names_and_counts("\"<i>\n");
	table_write(table, &capture.page, 2);
	capture_expect(&capture, "<h2>&lt;b&gt;   &amp;amp;</h2>\n"
				 "<p class=\"caution\">Caution: a|b</p>\n"
				 "<div class=\"table\"><table>\n"
				 "<thead><tr><th>Name</th><th class=\"number\">N</th></tr></thead>\n"
				 "<tbody>\n"
				 "<tr><td>&quot;&lt;i&gt;\\x0a</td><td class=\"number\">7</td></tr>\n"
				 "<tr><td>app</td><td class=\"number\">1,200</td></tr>\n"
				 "</tbody></table></div>\n");
}

TEST(a_spreadsheet_finds_no_formula_in_csv)
{
	struct capture capture;
	capture_begin(&capture, 80);
	AUTO_FREE(row_writer) writer = row_writer_new(&capture.page, ROWS_CSV);
	struct row_sink *sink = row_writer_sink(writer);
	sink->columns(sink, (const char *const[]){ "name", "n" }, 2);
	sink->row(sink, (struct value[]){ { VALUE_TEXT, .text = "=1+1" }, { VALUE_INTEGER, .integer = -3 } });
	sink->row(sink, (struct value[]){ { VALUE_TEXT, .text = "@a,\"b\"" }, { VALUE_NULL } });
	sink->row(sink, (struct value[]){ { VALUE_TEXT, .text = "" }, { VALUE_REAL, .real = 0.5 } });
	row_writer_finish(writer);
	capture_expect(&capture, "name,n\n'=1+1,-3\n\"'@a,\"\"b\"\"\",\n\"\",0.5\n");
}

RUN_TESTS(cmocka_unit_test(wide_characters_take_two_columns),
	  cmocka_unit_test(a_terminal_gets_names_cut_but_never_numbers),
	  cmocka_unit_test(control_codes_never_reach_the_output), cmocka_unit_test(paragraphs_wrap_at_blanks),
	  cmocka_unit_test(names_stay_text_in_markdown), cmocka_unit_test(a_markdown_page_gets_markdown_tables),
	  cmocka_unit_test(an_html_page_gets_elements_in_which_names_stay_text),
	  cmocka_unit_test(a_spreadsheet_finds_no_formula_in_csv))
