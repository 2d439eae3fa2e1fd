/* report/data.js reads these numbers in the same order. */
#include "reports/html/packed_frames.h"

#include <math.h>

enum {
	FLAG_JANKY = 1,
	FLAG_NO_VERDICT = 2,
	FLAG_NO_DURATION = 4,
};

/* What seldom changes from one frame to the next, and so is written only when it does. */
struct traits {
	guint flags;
	guint stands_for;
	guint causes;
};

int64_t whole_us(int64_t time_ns)
{
	return is_known(time_ns) ? llround((double)time_ns / 1000) : UNKNOWN;
}

static json_t *json_of_bytes(const GString *bytes)
{
	g_autofree char *text = g_base64_encode((const guchar *)bytes->str, bytes->len);
	return json_string_nocheck(text);
}

static struct traits traits_of(const struct series_frame *frame)
{
	guint flags = (frame->is_janky ? FLAG_JANKY : 0) | (frame->has_verdict ? 0 : FLAG_NO_VERDICT) |
		      (is_known(frame->duration_ns) ? 0 : FLAG_NO_DURATION);
	return (struct traits){ flags, frame->stands_for, frame->causes };
}

/* Frames come at a steady rate, so the change in the step between them mostly takes one byte. */
static void pack_session(GString *packed, const struct series_frame *frames, guint count)
{
	struct traits before = { .stands_for = 1 };
	int64_t position_us = 0;
	int64_t step_us = 0;
	for (const struct series_frame *frame = frames; frame < frames + count; frame++) {
		struct traits traits = traits_of(frame);
		bool has_changed = memcmp(&traits, &before, sizeof traits) != 0;
		pack_unsigned(packed, zigzag(frame->position_us - position_us - step_us) << 1 | has_changed);
		pack_unsigned(packed, (uint64_t)whole_us(clamp_to_real(frame->duration_ns)));
		if (has_changed) {
			pack_unsigned(packed, traits.flags);
			pack_unsigned(packed, traits.stands_for);
			pack_unsigned(packed, traits.causes);
		}
		before = traits;
		step_us = frame->position_us - position_us;
		position_us = frame->position_us;
	}
}

json_t *json_of_packed_frames(const struct frame_series *series)
{
	g_autoptr(GString) packed = g_string_new(NULL);
	for (guint session = 0; session < series->sessions->len; session++) {
		guint first = series_session_start(series, session);
		pack_session(packed, series_frame_at(series, first), series_session_start(series, session + 1) - first);
	}
	return json_of_bytes(packed);
}

json_t *json_of_packed_details(const struct frame_series *series, struct name_list *names)
{
	g_autoptr(GString) packed = g_string_new(NULL);
	for (guint i = 0, before = 0; i < series->frames->len; i++) {
		if (!series_frame_at(series, i)->detail)
			continue;
		const struct frame_detail *detail =
			&g_array_index(series->details, struct frame_detail, series_frame_at(series, i)->detail - 1);
		pack_unsigned(packed, i - before);
		pack_unsigned(packed, name_index(names, detail->segment->capture->path));
		pack_unsigned(packed, name_index(names, detail->segment->track->subject.window_name));
		pack_optional(packed, detail->line);
		pack_optional(packed, whole_us(detail->overrun_ns));
		for (int stage = 0; stage < series->app->rows.kind->stage_count; stage++)
			pack_optional(packed, whole_us(detail->stages_ns[stage]));
		before = i;
	}
	return json_of_bytes(packed);
}
