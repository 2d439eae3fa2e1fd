/* The rules about which work made frames janky: from the rows' stages where there are enough, else from counters. */
#include "analyzer/rules/diagnosis/rules.h"

enum {
	DOMINANT_PCT = 50,
	MIN_JANKY_ROWS = 10,
	MIN_HITCH_ROWS = 4,
};

/* With the lead over the next that makes it clear. */
static bool dominates(int64_t part, int64_t next_part, int64_t whole)
{
	return is_at_least_pct(part, whole, DOMINANT_PCT) && (double)part >= 1.5 * (double)next_part;
}

struct culprit_words {
	const char *key;
	const char *what; /* follows "lost most time" */
	const char *remedy;
};

static const struct culprit_words culprit_words[CULPRIT_COUNT] = {
	[CULPRIT_OTHER_WORK] = { "other-work",
				 "waiting for other work on the main thread, before the frame could start",
				 "move I/O, parsing and long callbacks off that thread (a Perfetto trace names them)" },
	[CULPRIT_INPUT] = { "input", "in touch and scroll handling",
			    "lighten the touch and scroll listeners, and the binding of list items" },
	[CULPRIT_ANIMATION] = { "animation", "in animation callbacks",
				"lighten what runs there: list binding during a fling, Compose recomposition, "
				"animators" },
	[CULPRIT_LAYOUT] = { "layout", "in measuring and laying out views",
			     "flatten the layout, and inflate or lay out less in one frame" },
	[CULPRIT_DRAW] = { "draw", "in the main thread's drawing",
			   "do less in onDraw, or in Compose's layout and drawing, and redraw less of the screen" },
	[CULPRIT_MAIN_THREAD] = { "main-thread", "on the main thread",
				  "move work off it (a dump with framestats shows which stage)" },
	[CULPRIT_UPLOAD] = { "upload", "in uploading bitmaps to the GPU",
			     "scale images to the size shown, and call prepareToDraw before they appear" },
	[CULPRIT_RENDER_THREAD] = { "render-thread", "on the render thread, which turns drawing into GPU commands",
				    "cut down on paths, shadows, clips and layers, and on shaders compiled at first "
				    "use" },
	[CULPRIT_BUFFER_WAIT] = { "buffer-wait", "waiting for a free buffer to draw into",
				  "the GPU or the display is behind, so draw less, or see which in a Perfetto trace" },
	[CULPRIT_GPU] = { "gpu", "waiting for the GPU or the display to take the finished frame",
			  "give the GPU less to draw (overdraw, blur, large layers)" },
};

/* Every stage is slow on a starved phone, so the one that shows it most is not the cause. */
bool short_of_cpu(struct examination *exam, struct frame_finding *finding)
{
	static const struct {
		const char *what;
		const char *remedy;
	} words[CAUSE_MAIN_THREAD] = {
		[CAUSE_OTHER_PROCESS] = { "another process crowded the cores",
					  "stop it, and test again before changing the app" },
		[CAUSE_APP_THREADS] = { "the app's own threads crowded the cores",
					"run fewer at once, or at a lower priority" },
		[CAUSE_MACHINE_BUSY] = { "the cores were crowded",
					 "record every process, or a Perfetto trace, to see by whom" },
		[CAUSE_LOW_FREQUENCY] = { "the cores had slowed down",
					  "test again on a cool phone without battery saver" },
		[CAUSE_IOWAIT] = { "the phone was waiting for storage",
				   "a Perfetto trace would show who was reading or writing" },
	};
	const struct starvation *starvation = &exam->symptoms->starvation;
	if (exam->is_smooth || !is_at_least_pct(starvation->janky_frames, exam->slow_frames, DOMINANT_PCT))
		return false;
	finding_add_name(finding, "cause", jank_cause_name(starvation->cause));
	finding_add_count(finding, "janky_frames", exam->slow_frames);
	finding_add_count(finding, "cause_frames", starvation->janky_frames);
	if (starvation->rival)
		finding_add_name(finding, "process", starvation->rival);
	g_autofree char *rival = starvation->rival ? g_strdup_printf(" (%s)", starvation->rival) : g_strdup("");
	return finding_say(finding, words[starvation->cause].remedy, "The CPU recording shows that %s%s during %s",
			   words[starvation->cause].what, rival,
			   part_phrase(starvation->janky_frames, exam->slow_frames, "janky frame").text);
}

/* Whether the janky rows that were read can speak for the entry. A stage table is coarser than the counters. */
static bool rows_are_telling(const struct examination *exam)
{
	const struct symptoms *symptoms = exam->symptoms;
	int64_t janky_rows = symptoms->losses.all.janky_rows;
	if (exam->is_smooth || !janky_rows ||
	    (symptoms->row_kind->is_fallback && is_known(exam->counters[COUNTER_SLOW_UI_THREAD])))
		return false;
	return janky_rows >= MIN_JANKY_ROWS || is_at_least_pct(janky_rows, exam->slow_frames, 50);
}

/* CULPRIT_COUNT unless one dominates the rows, by their number or else by the time that they lost. */
static enum culprit leading_culprit(const struct loss_tally *tally, bool is_by_time)
{
	enum culprit leader = CULPRIT_COUNT;
	int64_t most = 0;
	int64_t next = 0;
	for (enum culprit culprit = 0; culprit < CULPRIT_COUNT; culprit++) {
		int64_t amount = is_by_time ? tally->by_culprit[culprit].lost_ns : tally->by_culprit[culprit].frames;
		next = MAX(next, MIN(amount, most));
		leader = amount > most ? culprit : leader;
		most = MAX(most, amount);
	}
	bool is_clear = dominates(most, next, is_by_time ? tally->lost_ns : tally->janky_rows);
	return is_clear && tally->by_culprit[leader].frames ? leader : CULPRIT_COUNT;
}

/* "up to 53.1 ms, usually 1.4; 3 of them by waiting for such a frame" */
static struct phrase culprit_times_phrase(const struct culprit_losses *own, int64_t usual_ns)
{
	if (own->frames_behind == own->frames)
		return phrase_printf("it was the frame before that did so, and held the thread");
	struct phrase usually =
		is_known(usual_ns) ? phrase_printf(", usually %s", phrase_ms(usual_ns).text) : phrase_printf("%s", "");
	struct phrase behind = own->frames_behind ? phrase_printf("; %s of them by waiting for such a frame",
								  phrase_count(own->frames_behind).text)
						  : phrase_printf("%s", "");
	return phrase_printf("%s%s ms%s%s", own->frames > 1 ? "up to " : "", phrase_ms(own->longest_ns).text,
			     usually.text, behind.text);
}

/* Says that the rows of the tally lost most to the culprit. */
static bool blame_culprit(struct examination *exam, struct frame_finding *finding, const struct loss_tally *tally,
			  enum culprit culprit, const char *scope)
{
	const struct culprit_losses *own = &tally->by_culprit[culprit];
	int64_t usual_ns = exam->symptoms->losses.usual_ns[culprit];
	exam->named_culprit = culprit;
	finding_add_name(finding, "stage", culprit_words[culprit].key);
	finding_add_count(finding, "rows", tally->janky_rows);
	finding_add_count(finding, "stage_rows", own->frames);
	finding_add_count(finding, "rows_behind_frame_before", own->frames_behind);
	finding_add_duration(finding, "longest_ms", own->longest_ns);
	finding_add_duration(finding, "usual_ms", usual_ns);
	finding_add_duration(finding, "stage_lost_ms", own->lost_ns);
	finding_add_duration(finding, "lost_ms", tally->lost_ns);
	struct phrase part = phrase_capitalized(part_phrase(own->frames, tally->janky_rows, "janky frame").text);
	return finding_say(finding, culprit_words[culprit].remedy, "%s%s lost most time %s (%s)", part.text, scope,
			   culprit_words[culprit].what, culprit_times_phrase(own, usual_ns).text);
}

static const char *rows_scope(const struct examination *exam)
{
	int64_t janky_rows = exam->symptoms->losses.all.janky_rows;
	if (janky_rows < exam->symptoms->janky_rows)
		return " in a sample";
	return janky_rows == exam->slow_frames ? "" : " captured in detail";
}

bool dominant_stage(struct examination *exam, struct frame_finding *finding)
{
	const struct loss_tally *tally = &exam->symptoms->losses.all;
	enum culprit culprit = rows_are_telling(exam) ? leading_culprit(tally, false) : CULPRIT_COUNT;
	/* A full queue's finding has already said that frames wait for the display. */
	bool is_said = exam->has_full_queue && (culprit == CULPRIT_BUFFER_WAIT || culprit == CULPRIT_GPU);
	return culprit != CULPRIT_COUNT && !is_said && blame_culprit(exam, finding, tally, culprit, rows_scope(exam));
}

bool longest_frames(struct examination *exam, struct frame_finding *finding)
{
	const struct loss_tally *tally = &exam->symptoms->losses.hitches;
	enum culprit culprit = leading_culprit(tally, true);
	int64_t hitches =
		frames_of_at_least(&exam->symptoms->profile->histograms[HISTOGRAM_FRAME], HISTOGRAM_FRAME, HITCH_NS);
	bool are_telling = tally->janky_rows >= MIN_HITCH_ROWS || 2 * tally->janky_rows >= hitches;
	if (!are_telling || exam->is_smooth || culprit == CULPRIT_COUNT || culprit == exam->named_culprit ||
	    !is_at_least_pct(tally->by_culprit[culprit].frames, tally->janky_rows, DOMINANT_PCT) ||
	    exam->symptoms->row_kind->is_fallback)
		return false;
	return blame_culprit(exam, finding, tally, culprit,
			     phrase_printf(" of 100 ms or more%s", rows_scope(exam)).text);
}

bool causes_explain_few(struct examination *exam, struct frame_finding *finding)
{
	const struct profile *profile = exam->symptoms->profile;
	if (exam->is_smooth || exam->has_intervals || !profile_causes_explain_few(profile))
		return false;
	int64_t explained = profile_most_explained(profile);
	int64_t late = exam->counters[COUNTER_MISSED_DEADLINE];
	int64_t queued = exam->counters[COUNTER_HIGH_INPUT_LATENCY];
	finding_add_count(finding, "janky_frames", exam->slow_frames);
	finding_add_count(finding, "most_explained_frames", explained);
	finding_add_count(finding, "late_frames", late);
	finding_add_count(finding, "high_input_latency", queued);
	/* Android 9 to 11 look for a cause only in a frame that also missed the running deadline of the queue. */
	bool were_queued =
		is_known(late) && !is_at_least_pct(late, exam->slow_frames, 50) && queued >= exam->slow_frames - late;
	struct phrase part = explained ? phrase_printf("at most %s (%s), too few to name a commonest",
						       part_phrase(explained, exam->slow_frames, "janky frame").text,
						       phrase_percent(explained, exam->slow_frames).text)
				       : part_phrase(0, exam->slow_frames, "janky frame");
	return finding_say(finding, better_capture(exam), "The phone's counters give a cause for %s%s", part.text,
			   were_queued && !exam->has_full_queue ? ", and count most as waiting in a full buffer queue"
								: "");
}

bool dominant_cause(struct examination *exam, struct frame_finding *finding)
{
	const int64_t *counters = exam->counters;
	if (exam->is_smooth || !is_known(counters[COUNTER_SLOW_UI_THREAD]) ||
	    profile_causes_explain_few(exam->symptoms->profile))
		return false;
	/* A missed vsync is the main thread's too: it was still busy when the frame was due. */
	int64_t late_starts = known_or(counters[COUNTER_MISSED_VSYNC], 0);
	int64_t main_thread = MAX(counters[COUNTER_SLOW_UI_THREAD], late_starts);
	int64_t upload = known_or(counters[COUNTER_SLOW_BITMAP_UPLOAD], 0);
	int64_t rendering = known_or(counters[COUNTER_SLOW_ISSUE_DRAW], 0);
	int64_t most = MAX(main_thread, MAX(upload, rendering));
	int64_t next = main_thread + upload + rendering - most - MIN(main_thread, MIN(upload, rendering));
	if (!dominates(most, next, exam->slow_frames))
		return false;
	finding_add_name(finding, "cause",
			 most == main_thread ? "main-thread"
			 : most == upload    ? "upload"
					     : "rendering");
	finding_add_count(finding, "janky_frames", exam->slow_frames);
	finding_add_count(finding, "cause_frames", most);
	struct phrase share = part_phrase(most, exam->slow_frames, "janky frame");
	bool has_stages = rows_are_telling(exam);
	if (most == upload)
		return finding_say(finding, culprit_words[CULPRIT_UPLOAD].remedy,
				   "Uploading bitmaps to the GPU was slow in %s", share.text);
	if (most == rendering)
		return finding_say(
			finding,
			has_stages
				? "draw less (overdraw, shadows, blur), or see which it is in a Perfetto trace"
				: "draw less (overdraw, shadows, blur), or record with gfxreport-record to see which",
			"Rendering was slow in %s: the render thread, the GPU or the wait for a free buffer",
			share.text);
	finding_add_count(finding, "late_starts", late_starts);
	struct phrase late = is_at_least_pct(late_starts, most, 25)
				     ? phrase_printf(", and still busy with earlier work when %s %s due",
						     phrase_count(late_starts).text, late_starts == 1 ? "was" : "were")
				     : phrase_printf("%s", "");
	return finding_say(
		finding,
		has_stages ? "move work off it (a Perfetto trace names the code)"
			   : "move work off it (gfxreport-record shows the slow stage, and with --trace the code)",
		"The app's main thread was too slow in %s%s", share.text, late.text);
}

bool dominant_compositor_cause(struct examination *exam, struct frame_finding *finding)
{
	struct profile others = *exam->symptoms->profile;
	enum timeline_counter cause = profile_commonest_timeline_cause(&others);
	if (exam->is_smooth || !exam->is_judged || cause == TIMELINE_COUNTER_COUNT)
		return false;
	int64_t frames = profile_timeline(&others, cause);
	profile_set_timeline(&others, cause, 0);
	enum timeline_counter next = profile_commonest_timeline_cause(&others);
	if (!dominates(frames, next == TIMELINE_COUNTER_COUNT ? 0 : profile_timeline(&others, next), exam->slow_frames))
		return false;
	finding_add_name(finding, "cause", timeline_infos[cause].key);
	finding_add_count(finding, "janky_frames", exam->slow_frames);
	finding_add_count(finding, "cause_frames", frames);
	struct phrase share = part_phrase(frames, exam->slow_frames, "janky frame");
	if (timeline_infos[cause].blame == BLAME_APP)
		return finding_say(finding, better_capture(exam), "The app was late with %s, not the system",
				   share.text);
	return finding_say(finding,
			   "try fewer overlapping layers, and another phone, before changing the app's drawing",
			   "The system was late with %s (%s)", share.text, timeline_infos[cause].title);
}
