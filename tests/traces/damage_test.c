/* Synthetic traces that are cut, packed or have lost events. */
#include "analyzer/base/pack.h"
#include "importers/input/spool.h"
#include "tests/support/explained.h"
#include "tests/support/harness.h"
#include "tests/synth/protobuf.h"
#include "tests/synth/trace.h"

#include <unistd.h>

static GString *trace_of(enum trace_form form, int64_t start_s)
{
	struct trace_setup setup = DEFAULT_TRACE;
	setup.form = form;
	setup.start_ns = start_s * NS_PER_S;
	setup.frames = 90;
	setup.other_turns = 2;
	setup.plant = plant_named("layout");
	return trace_bytes(&setup);
}

static bool has_frame(const struct explained *explained, const struct trace_frame *wanted)
{
	for (guint i = 0; i < explained->frames->len; i++)
		if (explained_frame(explained, i)->start_ns == wanted->start_ns)
			return explained_frame(explained, i)->duration_ns == wanted->duration_ns;
	return false;
}

static void check_cuts(const GString *trace)
{
	enum {
		CUTS = 41
	};
	AUTO_FREE(explained) whole = explained_of(span_of_string(trace));
	assert_int_equal(whole->frames->len, 90);
	for (size_t cut = CUTS / 2; cut < CUTS; cut++) {
		size_t size = trace->len * cut / CUTS;
		size += trace->str[size - 1] == '\n' || trace->str[size] == '\n'
				? 3
				: 0; /* a cut between two records is no sign of one */
		AUTO_FREE(explained) part = explained_of((struct span){ trace->str, size });
		assert_true(part->warnings > 0);
		assert_true(part->frames->len + 30 > 90 * cut / CUTS);
		for (guint i = 0; i < part->frames->len; i++)
			assert_true(has_frame(whole, explained_frame(part, i)));
	}
}

static GString *compressed_atrace(GString *bytes, int64_t start_s)
{
	GString *plain = g_string_erase(trace_of(FORM_ATRACE, start_s), 0, strlen("TRACE:\n"));
	g_autoptr(GString) stream = deflated(plain);
	return g_string_append_len(g_string_append(bytes, "capturing trace... done\nTRACE:\n"), stream->str,
				   (gssize)stream->len);
}

TEST(a_cut_trace_keeps_its_whole_frames_and_warns)
{
	for (enum trace_form form = 0; form < TRACE_FORM_COUNT; form++) {
		g_autoptr(GString) trace = trace_of(form, 5000);
		check_cuts(trace);
	}
	g_autoptr(GString) compressed = compressed_atrace(g_string_new(NULL), 5000);
	check_cuts(compressed);
}

TEST(compressed_parts_are_read_in_turn_and_what_follows_is_not)
{
	g_autoptr(GString) bytes = compressed_atrace(compressed_atrace(g_string_new(NULL), 5000), 5010);
	g_string_append_len(bytes, "\0\1\2 left in the buffer", 22);
	AUTO_FREE(explained) explained = explained_of(span_of_string(bytes));
	assert_string_equal(explained->messages->str, "");
	assert_int_equal(explained->frames->len, 180);
	assert_int_equal(explained_first_cause(explained)->cause, CAUSE_LAYOUT);
}

struct changing_file {
	int fd;
	size_t unread_bytes;
	off_t kept_bytes;
	off_t final_bytes; /* those after the kept ones are zeros */
};

static void change_once_read(void *pointer, size_t bytes)
{
	struct changing_file *file = pointer;
	file->unread_bytes -= bytes;
	if (!file->unread_bytes)
		assert_int_equal(ftruncate(file->fd, file->kept_bytes) | ftruncate(file->fd, file->final_bytes), 0);
}

TEST(a_file_that_changes_before_its_bundles_are_read_again_gets_a_warning)
{
	g_autoptr(GString) trace = trace_of(FORM_PERFETTO_PLAIN, 5000);
	for (int is_zeroed = 0; is_zeroed < 2; is_zeroed++) {
		off_t size = (off_t)trace->len;
		struct changing_file file = { open_nameless_file(NULL), trace->len, size / 2,
					      is_zeroed ? size : size / 2 };
		assert_int_equal(write(file.fd, trace->str, trace->len), trace->len);
		AUTO_FREE(reader) reader = reader_of_file(file.fd);
		reader_watch(reader, change_once_read, &file);
		AUTO_FREE(explained) part = explained_from(reader);
		assert_contains(part->messages->str, "the file changed or became unreadable during the import");
		assert_true(part->frames->len < 90);
		close(file.fd);
	}
}

static GString *marker(GString *bundle, int64_t time_ms, const char *marker_text)
{
	return nest(bundle, 2,
		    nest(number(number(NULL, 1, time_ms * NS_PER_MS), 2, 10), 3, text(NULL, 2, marker_text)));
}

static GString *add_bundle(GString *trace, int core, int lost_events, GString *events)
{
	return nest(trace, 1, number(nest(NULL, 1, number(number(events, 3, lost_events), 1, core)), 10, 1));
}

TEST(a_slice_may_end_on_a_core_whose_bundle_came_first)
{
	g_autoptr(GString) trace =
		add_bundle(NULL, 1, 0, marker(marker(NULL, 1030, "E|10\n"), 1040, "B|10|Choreographer#doFrame\n"));
	add_bundle(trace, 0, 0, marker(NULL, 1045, "E\n"));
	add_bundle(trace, 0, 0, marker(NULL, 1010, "B|10|Choreographer#doFrame\n"));
	AUTO_FREE(explained) explained = explained_of(span_of_string(trace));
	assert_int_equal(explained->warnings, 0);
	assert_int_equal(explained_frame(explained, 0)->duration_ns, 20 * NS_PER_MS);
	assert_int_equal(explained_frame(explained, 1)->duration_ns, 5 * NS_PER_MS);
}

TEST(a_frame_during_a_loss_on_another_core_gets_no_cause)
{
	g_autoptr(GString) trace = add_bundle(NULL, 1, 0, marker(NULL, 1000, "C|10|queue|1\n"));
	add_bundle(trace, 0, 0, marker(marker(NULL, 1010, "B|10|Choreographer#doFrame\n"), 1050, "E\n"));
	add_bundle(trace, 1, 1, marker(NULL, 1060, "C|10|queue|2\n"));
	AUTO_FREE(explained) explained = explained_of(span_of_string(trace));
	assert_contains(explained->messages->str, "lost thread events in 1 place");
	assert_int_equal(explained_frame(explained, 0)->pace, PACE_DOUBTFUL);
	assert_int_equal(explained->causes->len, 0);
}

TEST(times_on_another_clock_are_moved_to_the_boot_clock)
{
	GString *events = marker(marker(NULL, 1010, "B|10|Choreographer#doFrame\n"), 1015, "E\n");
	g_autoptr(GString) trace =
		add_bundle(NULL, 0, 0, number(number(number(events, 5, 2), 6, 1000 * NS_PER_MS), 7, 9000 * NS_PER_MS));
	AUTO_FREE(explained) explained = explained_of(span_of_string(trace));
	assert_int_equal(explained_frame(explained, 0)->start_ns, 9010 * NS_PER_MS);
}

RUN_TESTS(cmocka_unit_test(a_cut_trace_keeps_its_whole_frames_and_warns),
	  cmocka_unit_test(compressed_parts_are_read_in_turn_and_what_follows_is_not),
	  cmocka_unit_test(a_file_that_changes_before_its_bundles_are_read_again_gets_a_warning),
	  cmocka_unit_test(a_slice_may_end_on_a_core_whose_bundle_came_first),
	  cmocka_unit_test(a_frame_during_a_loss_on_another_core_gets_no_cause),
	  cmocka_unit_test(times_on_another_clock_are_moved_to_the_boot_clock))
