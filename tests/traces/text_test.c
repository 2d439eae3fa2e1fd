/* Small synthetic trace texts, each showing one rule of the reader, of the threads' model or of the path. */
#include "analyzer/base/pack.h"
#include "analyzer/rules/causes/slice_names.h"
#include "analyzer/rules/threads/thread_model.h"
#include "importers/ftrace/line.h"
#include "tests/support/explained.h"
#include "tests/support/harness.h"

#define MS NS_PER_MS
#define DO_FRAME "B|10|Choreographer#doFrame"
#define DRAW_FRAME "B|10|DrawFrame"

enum {
	MAIN = 10,
	RENDER = 11,
	RIVAL = 77,
};

static void event(GString *text, int tid, int time_ms, const char *rest)
{
	g_string_append_printf(text, "%s-%d [00%d] .... %d.%03d000: %s\n",
			       tid == RENDER ? "RenderThread"
			       : tid == MAIN ? "com.example"
					     : "rival",
			       tid, tid == RENDER, 100 + time_ms / 1000, time_ms % 1000, rest);
}

static void mark(GString *text, int tid, int time_ms, const char *marker)
{
	g_autofree char *rest = g_strconcat("tracing_mark_write: ", marker, NULL);
	event(text, tid, time_ms, rest);
}

static void slice(GString *text, int tid, int start_ms, int end_ms, const char *marker)
{
	mark(text, tid, start_ms, marker);
	mark(text, tid, end_ms, "E");
}

static void switch_threads(GString *text, int time_ms, int from, const char *state, int to)
{
	g_autofree char *rest = g_strdup_printf("sched_switch: prev_comm=a b prev_pid=%d prev_prio=120 prev_state=%s "
						"==> next_comm=%s next_pid=%d next_prio=120",
						from, state, to == MAIN ? "com.example" : "rival", to);
	event(text, from, time_ms, rest);
}

/* A doFrame of 2 ms, and a DrawFrame that starts in it and ends the frame. */
static void frame(GString *text, int start_ms, int duration_ms)
{
	mark(text, MAIN, start_ms, DO_FRAME);
	mark(text, RENDER, start_ms + 1, DRAW_FRAME);
	mark(text, MAIN, start_ms + 2, "E|10");
	mark(text, RENDER, start_ms + duration_ms, "E|10|another name");
}

static struct explained *explain(GString *text)
{
	struct explained *explained = explained_of(span_of_string(text));
	g_string_free(text, true);
	return explained;
}

TEST(a_line_is_read_in_each_of_its_forms)
{
	/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the rows read best */
	static const struct {
		const char *text;
		enum ftrace_line_type type;
		const char *name;
		int32_t tid, pid, core;
		int64_t time_ns;
	} cases[] = {
		{ "  a-b [c] d-12  (  345) [007] d..2 5.000001: print: E", LINE_EVENT, "a-b [c] d", 12, 345, 7,
		  5000001000 },
		{ "<...>-12 (-----) [000] ..... 5.5: tracing_mark_write: E", LINE_EVENT, "<...>", 12, NO_TID, 0,
		  5500000000 },
		{ " old-12    [001] 5.000000001: 0: E", LINE_EVENT, "old", 12, NO_TID, 1, 5000000001 },
		{ "x-1 (-------) [002] dNh3. 9.000000: irq_handler_entry: irq=3", LINE_UNUSED, "x", 1, NO_TID, 2,
		  9000000000 },
		{ "x-1 [002] .... 9.000000: sched_switch: prev_comm=x prev_pid=1", LINE_DAMAGED, "x", 1, NO_TID, 2,
		  9000000000 },
		{ "x-1 [2] .... 9.0: binder_transaction: transaction=1 dest_node=1 dest_proc=5 dest_thread=0 reply=0 "
		  "flags=0x11 code=0x1",
		  LINE_UNUSED, "x", 1, NO_TID, 2, 9000000000 },
		{ "x [002] .... 9.000000: print: E", LINE_FOREIGN },
		{ "x-99999999999 [002] .... 9.000000: print: E", LINE_FOREIGN },
		{ "x-1 [002] .... 99999999999.000000: print: E", LINE_FOREIGN },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct ftrace_line line;
		if (ftrace_line_parse(span_of(cases[i].text), &line) != cases[i].type)
			fail_msg("the type of %s", cases[i].text);
		if (cases[i].name && (!span_equals(line.thread_name, cases[i].name) || line.event.tid != cases[i].tid ||
				      line.pid != cases[i].pid || line.event.core != cases[i].core ||
				      line.event.time_ns != cases[i].time_ns))
			fail_msg("the fields of %s", cases[i].text);
	}
}

TEST(names_fold_and_imply_causes)
{
	static const struct {
		const char *name;
		const char *folded;
		enum trace_cause cause;
	} cases[] = {
		{ "PriceFormatter.format", "PriceFormatter.format", CAUSE_OTHER },
		{ "row 17 of -1, at 0x7fa3", "row # of #, at #", CAUSE_OTHER },
		{ "Window{3fa91bc u0} faced", "Window{# u#} faced", CAUSE_OTHER },
		{ "Lock contention on thread list lock (owner tid: 81)", "Lock contention on thread list lock",
		  CAUSE_LOCK },
		{ "Lock contention on GC barrier lock (owner tid: 0)", "Lock contention on GC barrier lock", CAUSE_GC },
		{ "monitor contention with owner io (81) at void a.b()", "monitor contention", CAUSE_LOCK },
		{ "Lr/v0;", "(loading a class)", CAUSE_COLD_CODE },
		{ "dlopen: /data/app/~~Xk2==/lib.so", "dlopen: /data/app/", CAUSE_COLD_CODE },
		{ "Upload 64x64 Texture", "Upload #x# Texture", CAUSE_UPLOAD },
		{ "AIDL::java::IWindowSession::relayout::cppClient", "AIDL::java::IWindowSession::relayout::cppClient",
		  CAUSE_BINDER },
		{ "HIDL::IMapper::lock::passthrough", "HIDL::IMapper::lock::passthrough", CAUSE_OTHER },
		{ "bad \xff byte", "bad \\xff byte", CAUSE_OTHER },
	};
	AUTO_FREE(slice_names) names = slice_names_new();
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		const struct slice_name *found = slice_names_find(names, span_of(cases[i].name));
		assert_string_equal(found->folded, cases[i].folded);
		assert_string_equal(cause_infos[found->cause].name, cause_infos[cases[i].cause].name);
	}
}

TEST(frames_are_paired_as_macrobenchmark_pairs_them)
{
	GString *text = g_string_new(NULL);
	mark(text, MAIN, 0, "E");
	frame(text, 10, 5);
	slice(text, MAIN, 20, 21, DO_FRAME);     /* draws nothing */
	slice(text, RENDER, 25, 26, DRAW_FRAME); /* of no doFrame */
	mark(text, MAIN, 30, DO_FRAME);
	slice(text, MAIN, 30, 31, DO_FRAME " - resynced to 5");
	slice(text, RENDER, 31, 33, DRAW_FRAME);
	mark(text, MAIN, 34, "E");
	slice(text, RENDER, 34, 37, DRAW_FRAME); /* a second window, at the very end */
	mark(text, MAIN, 40, DO_FRAME);          /* never ends */
	slice(text, RENDER, 41, 42, DRAW_FRAME);
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->process.rule, FRAME_RULE_PAIRED);
	assert_int_equal(explained->frames->len, 3);
	assert_int_equal(explained_frame(explained, 0)->duration_ns, 5 * MS);
	assert_int_equal(explained_frame(explained, 1)->duration_ns, 3 * MS);
	assert_int_equal(explained_frame(explained, 2)->duration_ns, 7 * MS);
	assert_int_equal(explained_frame(explained, 0)->threads[MAIN_THREAD].state_ns[STATE_RUNNING], UNKNOWN);
	assert_int_equal(explained->process.blind_spots, BLIND_NO_SCHEDULING | BLIND_NO_DEADLINES);
}

TEST(fallbacks_apply_in_order)
{
	/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the rows read best */
	static const struct {
		int ui_tid;
		const char *outer;
		const char *name;
		int render_tid;
		enum frame_rule rule;
		int duration_ms;
	} cases[] = {
		{ MAIN, NULL, DO_FRAME, RIVAL, FRAME_RULE_UNNAMED_RENDER, 6 },
		{ MAIN, "B|10|Choreographer$FrameHandler", DO_FRAME, RENDER, FRAME_RULE_NESTED, 6 },
		{ MAIN, NULL, DO_FRAME, 0, FRAME_RULE_MAIN_ONLY, 4 },
		{ RIVAL, NULL, DO_FRAME, RENDER, FRAME_RULE_OTHER_THREAD, 4 },
		{ MAIN, NULL, "B|10|performTraversals", 0, FRAME_RULE_TRAVERSALS, 4 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		GString *text = g_string_new(NULL);
		if (cases[i].outer)
			mark(text, cases[i].ui_tid, 0, cases[i].outer);
		mark(text, cases[i].ui_tid, 1, cases[i].name);
		mark(text, cases[i].render_tid, 3, DRAW_FRAME);
		mark(text, cases[i].ui_tid, 5, "E");
		mark(text, cases[i].render_tid, 7, "E");
		AUTO_FREE(explained) explained = explain(text);
		assert_int_equal(explained->process.rule, cases[i].rule);
		assert_int_equal(explained_frame(explained, 0)->duration_ns, cases[i].duration_ms * MS);
	}
}

TEST(states_follow_switches_wakes_and_calls)
{
	GString *text = g_string_new(NULL);
	switch_threads(text, 0, 0, "R", MAIN);
	mark(text, MAIN, 1, DO_FRAME);
	switch_threads(text, 2, MAIN, "D|K", RIVAL);
	event(text, RIVAL, 5, "sched_waking: comm=com.example pid=10 prio=120 target_cpu=000");
	event(text, RIVAL, 5, "sched_blocked_reason: pid=10 iowait=1 caller=wait_on_page");
	switch_threads(text, 25, RIVAL, "S", MAIN);
	event(text, MAIN, 26,
	      "binder_transaction: transaction=1 dest_node=1 dest_proc=77 dest_thread=0 reply=0 flags=0x10 code=0x1");
	switch_threads(text, 27, MAIN, "S", 0);
	event(text, 0, 28, "sched_wakeup: comm=com.example pid=10 prio=120 success=1 target_cpu=000"); /* outranked */
	event(text, 0, 29, "sched_blocked_reason: pid=10 iowait=1 caller=x"); /* of plain sleep */
	switch_threads(text, 31, 0, "R", MAIN);
	event(text, MAIN, 32, "binder_transaction_received: transaction=2");
	mark(text, MAIN, 33, "E");
	AUTO_FREE(explained) explained = explain(text);
	const struct thread_times wanted = { { 0, 5 * MS, 20 * MS, 4 * MS, 3 * MS }, 3 * MS, 6 * MS };
	assert_memory_equal(&explained_frame(explained, 0)->threads[MAIN_THREAD], &wanted, sizeof wanted);
	assert_int_equal(explained_first_cause(explained)->cause, CAUSE_CPU_WAIT);
	assert_string_equal(explained_first_cause(explained)->peers[0].name, "rival");
}

TEST(a_slow_frame_answers_for_the_wait_that_it_causes)
{
	GString *text = g_string_new(NULL);
	for (int i = 0; i < 6; i++)
		frame(text, 17 * i, 4);
	mark(text, MAIN, 200, DO_FRAME);
	mark(text, RENDER, 201, DRAW_FRAME);
	mark(text, MAIN, 202, "E");
	mark(text, RENDER, 202, "B|10|shader_compile");
	mark(text, MAIN, 217, DO_FRAME);
	mark(text, MAIN, 218, "B|10|postAndWait");
	mark(text, RENDER, 250, "E");
	mark(text, RENDER, 250, "E");
	mark(text, RENDER, 250, DRAW_FRAME);
	mark(text, MAIN, 251, "E");
	mark(text, MAIN, 251, "E");
	mark(text, RENDER, 253, "E");
	AUTO_FREE(explained) explained = explain(text);
	const struct ranked_cause *causes = (void *)explained->causes->data;
	assert_int_equal(explained->causes->len, 2);
	assert_int_equal(causes[0].cause, CAUSE_SHADERS);
	assert_int_equal(causes[0].excess_ns, 48 * MS);
	assert_true(causes[1].is_consequence);
	assert_int_equal(causes[1].excess_ns, 32 * MS);
}

TEST(frames_are_judged_at_the_rate_of_their_time)
{
	GString *text = g_string_new(NULL);
	int now_ms = 0;
	for (int i = 0; i < 200; now_ms += i++ < 130 ? 11 : 20) {
		mark(text, RIVAL, now_ms, "C|77|VSYNC-app|1");
		frame(text, now_ms, i < 130 ? 5 : 15);
	}
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->process.period_ns, NS_PER_S / 90);
	for (guint i = 0; i < 200; i++)
		assert_false(explained_frame(explained, i)->is_janky);
}

TEST(only_an_odd_line_between_events_is_damage)
{
	GString *text = g_string_new("$ adb shell atrace gfx view\n");
	frame(text, 0, 4);
	g_string_append(text, "com.exam\n");
	frame(text, 17, 4);
	g_string_append(text, "$ ls\n[one] two\n");
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->frames->len, 2);
	assert_string_equal(explained->messages->str, "skipped 1 damaged line of the trace, the first here\n");
}

TEST(a_loss_drops_open_slices_and_says_so)
{
	GString *text = g_string_new(NULL);
	frame(text, 0, 4);
	mark(text, MAIN, 17, DO_FRAME);
	mark(text, RENDER, 18, DRAW_FRAME);
	g_string_append(text, "CPU:0 [LOST 310 EVENTS]\n");
	mark(text, MAIN, 60, "E");
	mark(text, RENDER, 61, "E");
	frame(text, 68, 5);
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->frames->len, 2);
	assert_int_equal(explained_frame(explained, 1)->duration_ns, 5 * MS);
	assert_true(explained->process.blind_spots & BLIND_LOST_EVENTS);
	assert_contains(explained->messages->str, "lost thread events in 1 place");
}

TEST(traces_that_follow_one_another_are_each_read)
{
	GString *text = g_string_new(NULL);
	frame(text, 5000, 4);
	mark(text, MAIN, 5017, DO_FRAME);
	frame(text, 100, 6);
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->frames->len, 2);
	assert_contains(explained->messages->str, "time goes backwards");
}

TEST(blanks_after_a_line_and_a_name_like_a_log_tag_change_nothing)
{
	GString *text = g_string_new(NULL);
	mark(text, MAIN, 0, DO_FRAME "  ");
	slice(text, MAIN, 1, 30, "B|10|inflate  ");
	g_string_append(text, "  I/O dispatcher-10 (   10) [000] .... 100.031000: tracing_mark_write: E  \n");
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained_frame(explained, 0)->duration_ns, 31 * MS);
	assert_int_equal(explained_first_cause(explained)->cause, CAUSE_INFLATION);
}

TEST(the_page_of_android_4_is_read)
{
	GString *text =
		g_string_new("<html>\n<script>\nconst start = 'var linuxPerfData = \"';\n</script>\n<script>\n"
			     "  var linuxPerfData = \"\\\n# tracer: nop\\n\\\n"
			     " example.launcher-10 [000] 7.000000: 0: B|10|performTraversals\\n\\\n"
			     " example.launcher-10 [001] 7.030000: 0: E\\n\\\n"
			     " dummy-0000  [000] 0.0: 0: trace_event_clock_sync: parent_ts=0.0\\n\";\n</script>\n");
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained_frame(explained, 0)->duration_ns, 30 * MS);
	assert_int_equal(explained->warnings, 0);
}

#define VIEWER \
	"<script>\nif(!r.advanceToLineMatching(/^  <script class=\"trace-data\" type=\"application\\/text\">$/))\n" \
	"const sample = `\n# tracer: nop\n a-9 [000] .... 1.000000: tracing_mark_write: B|9|Choreographer#doFrame\n" \
	" a-9 [000] .... 1.900000: tracing_mark_write: E\n`;\n</script>\n"
#define DATA_BLOCK "  <script class=\"trace-data\" type=\"application/text\">\n"

TEST(a_page_is_known_by_its_data_whatever_its_title)
{
	static const char *const starts[] = {
		"<title>Android System Trace</title>\n" VIEWER DATA_BLOCK,
		"<title>Scrolling</title>\n" VIEWER DATA_BLOCK,
		VIEWER "<!-- BEGIN TRACE -->\n<script type='application/text' class='trace-data'>\n",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
		GString *text = g_string_append(g_string_new("<!DOCTYPE html>\n"), starts[i]);
		frame(text, 0, 4);
		/* The last line of data can hold the block's end. */
		mark(text, MAIN, 17, DO_FRAME);
		mark(text, RENDER, 18, DRAW_FRAME);
		mark(text, MAIN, 19, "E");
		mark(text, RENDER, 20, "E</script>");
		AUTO_FREE(explained) explained = explain(g_string_append(text, "</html>\n"));
		assert_int_equal(explained->frames->len, 2);
		assert_string_equal(explained->messages->str, "");
	}
	AUTO_FREE(explained) cut = explain(g_string_new("<title>Android System Trace</title>\n" VIEWER));
	assert_string_equal(cut->messages->str,
			    "this systrace page ends before its trace; copy the whole file again\n");
}

TEST(a_window_gives_back_the_start_of_a_cut_name)
{
	GString *text = g_string_new(
		"sf-5 [000] .... 1.000000: tracing_mark_write: C|5|com.example.tide/com.example.tide.Main#0|1\n"
		"om.example.tide-10 [000] .... 1.001000: tracing_mark_write: " DO_FRAME "\n"
		"om.example.tide-10 [000] .... 1.002000: tracing_mark_write: E\n");
	AUTO_FREE(explained) explained = explain(text);
	assert_string_equal(explained->package, "com.example.tide");
}

static void check_limit(GString *text, const char *message)
{
	frame(text, 500, 4);
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->frames->len, 1);
	assert_contains(explained->messages->str, message);
}

TEST(reading_stops_at_a_limit_and_keeps_the_frames_before_it)
{
	GString *deep = g_string_new(NULL);
	frame(deep, 0, 4);
	for (int i = 0; i <= MAX_SLICE_DEPTH; i++)
		mark(deep, MAIN, 10, "B|10|recurse");
	check_limit(deep, "more than 1,000 nested slices");

	GString *crowded = g_string_new(NULL);
	frame(crowded, 0, 4);
	for (int i = 0; i < MAX_TRACE_THREADS; i++)
		mark(crowded, 100 + i, 10, "E");
	check_limit(crowded, "more than 65,536 threads");
}

TEST(names_past_the_limit_are_added_up_as_one)
{
	GString *text = g_string_new(NULL);
	for (int i = 0; i <= MAX_FOLDED_NAMES; i++) {
		int start_ms = i / 100 * 17;
		char marker[] = { 'B',
				  '|',
				  '1',
				  '0',
				  '|',
				  (char)('g' + i % 20),
				  (char)('g' + i / 20 % 20),
				  (char)('g' + i / 400 % 20),
				  (char)('g' + i / 8000),
				  0 };
		if (i % 100 == 0)
			mark(text, MAIN, start_ms, DO_FRAME);
		slice(text, MAIN, start_ms + 1, start_ms + 1, marker);
		if (i % 100 == 99 || i == MAX_FOLDED_NAMES)
			mark(text, MAIN, start_ms + 2, "E");
	}
	AUTO_FREE(explained) explained = explain(text);
	assert_int_equal(explained->frames->len, MAX_FOLDED_NAMES / 100 + 1);
	assert_contains(explained->messages->str, "more than 50,000 slice names");
}

RUN_TESTS(cmocka_unit_test(a_line_is_read_in_each_of_its_forms), cmocka_unit_test(names_fold_and_imply_causes),
	  cmocka_unit_test(frames_are_paired_as_macrobenchmark_pairs_them), cmocka_unit_test(fallbacks_apply_in_order),
	  cmocka_unit_test(states_follow_switches_wakes_and_calls),
	  cmocka_unit_test(a_slow_frame_answers_for_the_wait_that_it_causes),
	  cmocka_unit_test(frames_are_judged_at_the_rate_of_their_time),
	  cmocka_unit_test(only_an_odd_line_between_events_is_damage),
	  cmocka_unit_test(a_loss_drops_open_slices_and_says_so),
	  cmocka_unit_test(traces_that_follow_one_another_are_each_read),
	  cmocka_unit_test(blanks_after_a_line_and_a_name_like_a_log_tag_change_nothing),
	  cmocka_unit_test(the_page_of_android_4_is_read),
	  cmocka_unit_test(a_page_is_known_by_its_data_whatever_its_title),
	  cmocka_unit_test(a_window_gives_back_the_start_of_a_cut_name),
	  cmocka_unit_test(reading_stops_at_a_limit_and_keeps_the_frames_before_it),
	  cmocka_unit_test(names_past_the_limit_are_added_up_as_one))
