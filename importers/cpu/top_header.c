/*
 *	User 4%, System 7%, IOW 0%, IRQ 0%                                             toolbox, to Android 7
 *	User 12 + Nice 0 + Sys 21 + Idle 267 + IOW 0 + IRQ 0 + SIRQ 0 = 300
 *	Tasks: 612 total,   2 running, ...                                             toybox, from Android 8
 *	800%cpu  90%user   3%nice  60%sys 630%idle   5%iow   9%irq   3%sirq   0%host
 *	Mem: 3100200K used, 900100K free, ...                                          busybox
 *	CPU:   6% usr   9% sys   0% nic  83% idle   0% io   0% irq   2% sirq
 *	top - 10:02:11 up 5 min, ...                                                   procps
 *	%Cpu(s):  4.1 us,  2.0 sy,  0.0 ni, 93.9 id,  0.0 wa, ...
 */
#include "importers/cpu/top_header.h"

#include <math.h>

/* toybox's figures may add up to this many times the capacity and still mean a full machine. */
#define MAX_OVERSHOOT 1.25

static double number_of(struct span word)
{
	bool is_negative = span_take_prefix(&word, "-");
	int64_t value;
	if (!span_to_fixed(word, PRINTED_DECIMALS, &value))
		return NAN;
	return (is_negative ? -1 : 1) * (double)value / PRINTED_PER_PCT;
}

static bool is_part_of_number(char c)
{
	return is_digit(c) || c == '.' || c == ',' || c == '-';
}

static double number_before(struct span text, const char *label)
{
	if (!span_split(text, label, &text, NULL))
		return NAN;
	text = span_trim(text);
	span_take_suffix(&text, "%");
	size_t start = text.size;
	while (start && is_part_of_number(text.data[start - 1]))
		start--;
	text = span_from(text, start);
	span_take_prefix(&text, ",");
	return number_of(text);
}

static double number_after(struct span text, const char *label)
{
	if (!span_split(text, label, NULL, &text))
		return NAN;
	struct span word = span_take_word(&text);
	span_take_suffix(&word, ",");
	span_take_suffix(&word, "%");
	return number_of(word);
}

static bool set_load(struct top_header *header, enum top_program program, double busy_pct, double iowait_pct)
{
	header->program = program;
	header->stage = TOP_LOAD;
	header->is_broken = busy_pct < 0 || busy_pct > 100 || iowait_pct < 0 || iowait_pct > 100;
	if (!header->is_broken && !isnan(busy_pct))
		header->printed_busy = llround(busy_pct * PRINTED_PER_PCT);
	if (!header->is_broken && !isnan(iowait_pct))
		header->printed_iowait = llround(iowait_pct * PRINTED_PER_PCT);
	return true;
}

static bool read_toolbox(struct span text, struct top_header *header)
{
	double iowait = number_after(text, "IOW ");
	if (span_contains(text, "%, System ")) {
		double busy_pct = number_after(text, "User ") + number_after(text, "System ") + iowait +
				  number_after(text, "IRQ ");
		set_load(header, TOP_TOOLBOX, busy_pct, iowait);
		header->stage = TOP_OPENING;
		return true;
	}
	double total = number_after(text, " = ");
	double idle = number_after(text, "+ Idle ");
	if (isnan(total) || isnan(idle))
		return false;
	return total > 0 ? set_load(header, TOP_TOOLBOX, 100 * (total - idle) / total, 100 * iowait / total)
			 : set_load(header, TOP_TOOLBOX, -1, NAN);
}

/* toybox does not measure idle: it prints how far the rest is from the capacity, on either side. */
static bool read_toybox(struct span text, struct top_header *header)
{
	static const char *const labels[] = { "%user", "%nice", "%sys", "%iow", "%irq", "%sirq", "%host" };
	int64_t capacity;
	if (!span_take_i64(&text, &capacity) || !span_starts_with(text, "%cpu ") || capacity < 100 || capacity % 100 ||
	    capacity / 100 > MAX_CORES)
		return false;
	header->cores = capacity / 100;
	double used = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
		used += fmax(number_before(text, labels[i]), 0);
	double cap = (double)capacity;
	double busy_pct = used <= cap                   ? 100 * (cap - number_before(text, "%idle")) / cap
			  : used <= MAX_OVERSHOOT * cap ? 100
							: INFINITY;
	return set_load(header, TOP_TOYBOX, busy_pct, 100 * number_before(text, "%iow") / fmax(cap, used));
}

static bool set_opening(struct top_header *header, enum top_stage stage, enum top_program program)
{
	header->stage = stage;
	header->program = program;
	return true;
}

bool read_top_header(struct span text, struct top_header *header)
{
	*header = (struct top_header){ .cores = UNKNOWN, .printed_busy = UNKNOWN, .printed_iowait = UNKNOWN };
	if (span_starts_with_digit(text))
		return read_toybox(text, header);
	if (span_starts_with(text, "User "))
		return read_toolbox(text, header);
	if ((span_starts_with(text, "CPU:") || span_starts_with(text, "Cpu:")) && span_contains(text, "% idle"))
		return set_load(header, TOP_BUSYBOX, 100 - number_before(text, "% idle"), number_before(text, "% io"));
	if (span_starts_with(text, "%Cpu(s):") || span_starts_with(text, "Cpu(s):"))
		return set_load(header, TOP_PROCPS, 100 - number_before(text, "id"), number_before(text, "wa"));
	if (span_starts_with(text, "Mem:") && span_contains(text, "K used,") && !span_contains(text, " total"))
		return set_opening(header, TOP_OPENING, TOP_BUSYBOX);
	if (span_starts_with(text, "top - ") && span_contains(text, " up "))
		return set_opening(header, TOP_UPTIME, TOP_PROCPS);
	header->counts_threads = span_starts_with(text, "Threads:");
	return (header->counts_threads || span_starts_with(text, "Tasks:")) && span_contains(text, " total,") &&
	       set_opening(header, TOP_OPENING, TOP_UNKNOWN);
}

bool read_top_load_average(struct span text, int64_t loads[3])
{
	int64_t values[3];
	if (!span_split(text, "oad average: ", NULL, &text))
		return false;
	for (int i = 0; i < 3; i++) {
		struct span word = span_take_word(&text);
		span_take_suffix(&word, ",");
		if (!span_to_fixed(word, PRINTED_DECIMALS, &values[i]))
			return false;
	}
	memcpy(loads, values, sizeof values);
	return true;
}
