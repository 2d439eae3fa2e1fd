/* A file cut at any byte keeps its complete records, and stores no value that the whole file does not have. */
#include "tests/support/harness.h"

#include "tests/synth/phone.h"

#include <ftw.h>

/* Each cut is a device, named by its length. */
static void write_cuts(const struct scratch *scratch, struct span whole, size_t step)
{
	scratch_write(scratch, "cuts/whole", whole);
	for (size_t size = 1; size < whole.size; size += step) {
		g_autofree char *path = g_strdup_printf("%s/cuts/%zu", scratch->path, size);
		assert_true(
			g_file_set_contents_full(path, whole.data, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
	}
}

static void check_nothing_is_invented(struct scratch *scratch)
{
	static const char *const columns[] = {
		"start_ns, sync_start, frame_completed, swap_buffers, command_submission_completed FROM frames WHERE 1",
		"total_frames, package, pid, window_name, version_code FROM summaries WHERE 1",
		"janky_frames FROM summaries WHERE janky_frames NOT NULL",
		"p99_ms FROM summaries WHERE p99_ms NOT NULL",
		"high_input_latency FROM summaries WHERE high_input_latency NOT NULL",
		"missed_deadline FROM summaries WHERE missed_deadline NOT NULL",
		"kind, label_ms, frames FROM (SELECT * FROM summaries JOIN buckets ON id = summary_id) WHERE 1",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(columns); i++) {
		g_autofree char *sql =
			g_strdup_printf("SELECT count(*) FROM (SELECT %s EXCEPT SELECT %s AND device = 'whole')",
					columns[i], columns[i]);
		if (query_integer(scratch, sql) != 0)
			fail_msg("a cut has other %s", columns[i]);
	}
}

TEST(a_dump_cut_at_any_byte_keeps_whole_rows_and_warns)
{
	AUTO_FREE(phone) phone = phone_new(&DEFAULT_PHONE);
	g_autoptr(GString) text = g_string_new(NULL);
	phone_draw(phone, 12);
	phone_dump(phone, DUMP_FRAMESTATS, text);
	AUTO_FREE(scratch) scratch = scratch_new();
	write_cuts(scratch, (struct span){ text->str, text->len }, 3);
	gfxreport(scratch, 0, "import cuts --layout {device}");
	check_nothing_is_invented(scratch);

	const char *first_row = strchr(strstr(text->str, "\nFlags,") + 1, '\n') + 1;
	const char *table_end = strstr(first_row, "---PROFILEDATA---");
	int64_t whole_rows = 0;
	int64_t rows_in_cuts = 0;
	int64_t cuts_in_table = 0;
	for (const char *end = first_row; end < text->str + text->len; end++) {
		whole_rows += end < table_end && *end == '\n';
		bool is_a_cut = (end - text->str) % 3 == 1;
		rows_in_cuts += is_a_cut ? whole_rows : 0;
		cuts_in_table += is_a_cut && end < table_end;
	}
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE device != 'whole'"), rows_in_cuts);
	g_autofree char *warned =
		g_strdup_printf("SELECT count(DISTINCT path) FROM diagnostics WHERE severity = 'warning'"
				" AND path + 0 >= %td AND path + 0 < %td",
				first_row - text->str, table_end - text->str);
	assert_int_equal(query_integer(scratch, warned), cuts_in_table);
}

static void check_cuts_of(const char *seed)
{
	g_autofree char *path = source_path(seed);
	g_autofree char *content = NULL;
	size_t size;
	assert_true(g_file_get_contents(path, &content, &size, NULL));
	AUTO_FREE(scratch) scratch = scratch_new();
	write_cuts(scratch, (struct span){ content, size }, 1);
	gfxreport(scratch, 0, "import cuts --layout {device}");
	check_nothing_is_invented(scratch);
}

TEST(graphicsstats_cut_at_any_byte_invents_nothing)
{
	check_cuts_of("tests/fuzz/seeds/graphicsstats-text/entry");
	check_cuts_of("tests/fuzz/seeds/graphicsstats-file/total");
	check_cuts_of("tests/fuzz/seeds/incident/report");
}

TEST(an_incident_report_cut_between_records_warns)
{
	/* A header, and a section of graphicsstats that should have 100 bytes but has only an empty record. */
	static const char report[] = "\x0a\x00\xda\xbc\x01\x64\x0a\x00";
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "report", (struct span){ report, sizeof report - 1 });
	gfxreport(scratch, 3, "import report");
	assert_contains(scratch->err, "the file ends before its graphicsstats do");
}

static struct scratch *sample_cuts;

static int cut_sample(const char *path, G_GNUC_UNUSED const struct stat *status, int type, struct FTW *place)
{
	enum {
		CUTS = 8
	};
	static int count;
	g_autofree char *content = NULL;
	size_t size;
	if (type != FTW_F || !g_file_get_contents(path, &content, &size, NULL))
		return 0;
	for (int cut = 0; cut < CUTS; cut++) {
		g_autofree char *name = g_strdup_printf("cuts/%d/%s", ++count, path + place->base);
		scratch_write(sample_cuts, name, (struct span){ content, size * (size_t)(count * 7919 % 1009) / 1009 });
	}
	return 0;
}

TEST(every_sample_can_be_cut_and_still_reported)
{
	AUTO_FREE(scratch) scratch = sample_cuts = scratch_new();
	g_autofree char *samples = source_path("samples");
	assert_int_equal(nftw(samples, cut_sample, 16, FTW_PHYS), 0);
	gfxreport(scratch, 0, "import cuts --layout {device}");
	assert_contains(scratch->err, "cut");
	gfxreport(scratch, 0, "report --format json");
	assert_non_null(json_at(scratch_json(scratch), "apps.0"));
	gfxreport(scratch, 0, "replay");
}

RUN_TESTS(cmocka_unit_test(a_dump_cut_at_any_byte_keeps_whole_rows_and_warns),
	  cmocka_unit_test(graphicsstats_cut_at_any_byte_invents_nothing),
	  cmocka_unit_test(an_incident_report_cut_between_records_warns),
	  cmocka_unit_test(every_sample_can_be_cut_and_still_reported))
