/*
 * The state of the device when a bugreport or a dump was written, and the lines that tell its clocks and its processes.
 *
 *	MemAvailable:     900000 kB						section MEMORY INFO
 *	some avg10=4.10 avg60=2.00 avg300=0.90 total=8100			sections PSI cpu, memory and io
 *	  temperature: 315							service battery
 *	  refresh-rate : 90.00 Hz						SurfaceFlinger
 *	  Battery Saver is currently: ON					power
 *	Temperature{mValue=41.5, mType=3, mName=skin, mStatus=0}		thermalservice
 *	** MEMINFO in pid 4100 [com.acme.shop] **				meminfo; a row TOTAL follows
 *	  nowRTC=1709990500000=2024-03-09 14:21:40.000 nowELAPSED=900000	alarm
 *	  PID #4100: ProcessRecord{ab12 4100:com.acme.shop/u0a90}		activity
 */
#include "importers/log/parsers.h"

#include "analyzer/model/device_state.h"
#include "importers/log/event_draft.h"
#include "importers/log/phrases.h"

#include <math.h>

enum {
	ZONE_STEP_MS = 15 * 60 * 1000,
	MAX_ZONE_STEPS = 4 * 18,
};

/* The figures that are one number on a line. */
static const struct {
	const char *start;
	const char *label;   /* before the number */
	const char *section; /* NULL for any */
	enum state_figure figure;
	double divisor;
} figure_lines[] = {
	{ "MemTotal:", ":", "MEMORY INFO", STATE_MEMORY_TOTAL, 1 },
	{ "MemAvailable:", ":", "MEMORY INFO", STATE_MEMORY_AVAILABLE, 1 },
	{ "SwapTotal:", ":", "MEMORY INFO", STATE_SWAP_TOTAL, 1 },
	{ "SwapFree:", ":", "MEMORY INFO", STATE_SWAP_FREE, 1 },
	{ "some ", "avg10=", "PSI cpu", STATE_CPU_PRESSURE, 1 },
	{ "some ", "avg10=", "PSI memory", STATE_MEMORY_PRESSURE, 1 },
	{ "some ", "avg10=", "PSI io", STATE_IO_PRESSURE, 1 },
	{ "temperature:", ":", "battery", STATE_BATTERY_TEMPERATURE, 10 },
	{ "refresh-rate ", ":", NULL, STATE_REFRESH_RATE, 1 },
	{ "refresh-rate:", ":", NULL, STATE_REFRESH_RATE, 1 },
};

/* By the sensor's type. */
static const enum state_figure sensor_figures[] = { STATE_CPU_TEMPERATURE, STATE_GPU_TEMPERATURE,
						    STATE_BATTERY_TEMPERATURE, STATE_SKIN_TEMPERATURE };

struct device_state_parser {
	struct text *text;
	bool lists_current_temperatures; /* the cached ones, which are printed first, can be hours old */
	double hottest_c[G_N_ELEMENTS(sensor_figures)];
	struct event_draft memory; /* of the process whose table is being read, if it has one */
	bool has_sent_memory;
};

static void *open_parser(struct text *text)
{
	struct device_state_parser parser = { text, .hottest_c = { NAN, NAN, NAN, NAN } };
	return g_memdup2(&parser, sizeof parser);
}

static void send_figure(const struct device_state_parser *parser, enum state_figure figure, double value)
{
	char text[G_ASCII_DTOSTR_BUF_SIZE];
	if (value >= state_figures[figure].least && value <= state_figures[figure].most)
		sink_fact(parser->text->sink, state_figures[figure].fact,
			  g_ascii_formatd(text, sizeof text, "%.12g", value));
}

static void take_temperature(struct device_state_parser *parser, struct span text)
{
	int64_t type = integer_after(text, "mType=");
	if (type < 0 || type >= (int64_t)G_N_ELEMENTS(sensor_figures))
		return;
	double celsius = decimal_after(text, "mValue=");
	if (celsius <= state_figures[sensor_figures[type]].most)
		parser->hottest_c[type] = fmax(parser->hottest_c[type], celsius);
}

/* Android 7 prints the local time in whole seconds. Zones lie a multiple of 15 minutes from UTC. */
static void take_clock_reading(const struct device_state_parser *parser, struct span text, int64_t line)
{
	int64_t unix_ms;
	int64_t boot_ms = integer_after(text, "nowELAPSED=");
	if (!span_take_i64(&text, &unix_ms) || !span_take_prefix(&text, "=") || unix_ms < 0 || boot_ms < 0 ||
	    boot_ms >= PLAUSIBLE_LIMIT / NS_PER_MS)
		return;
	struct stamp local = stamp_parse(text);
	double steps = round((ns_to_ms(local.time_ns) - (double)unix_ms) / ZONE_STEP_MS);
	if (local.clock != STAMP_LOCAL || fabs(steps) > MAX_ZONE_STEPS)
		return;
	int64_t offset_ms = (int64_t)steps * ZONE_STEP_MS;
	struct event_draft reading = { event_of(EVENT_CLOCK_READING, FROM_COMMAND, line) };
	reading.event.stamp = (struct stamp){ STAMP_LOCAL, (unix_ms + offset_ms) * NS_PER_MS, offset_ms / 1000 };
	reading.event.value = (double)boot_ms;
	event_draft_send(&reading, text, parser->text->sink);
}

static void take_process_record(const struct device_state_parser *parser, struct span text, int64_t line)
{
	AUTO_CLEAR(event_draft) seen = { event_of(EVENT_PROCESS_SEEN, FROM_COMMAND, line) };
	struct span name;
	seen.event.pid = id_of(span_take_field(&text, ':'));
	if (!span_take_prefix(&text, " ProcessRecord{") || !span_split(text, ":", NULL, &name) ||
	    !span_split_last(name, "/", &name, NULL) || !is_known(seen.event.pid))
		return;
	event_draft_name(&seen.event.process, name);
	event_draft_send(&seen, name, parser->text->sink);
}

static void begin_memory(struct device_state_parser *parser, struct span text, int64_t line)
{
	struct event_draft *memory = &parser->memory;
	event_draft_clear(memory);
	memory->event = event_of(EVENT_PSS, FROM_COMMAND, line);
	if (parser->text->report_start.clock != STAMP_NONE)
		memory->event.stamp = parser->text->report_start;
	memory->event.pid = id_of(span_take_word(&text));
	if (span_take_prefix(&text, " [") && span_take_suffix(&text, "] **"))
		event_draft_name(&memory->event.process, text);
}

/* "TOTAL", "TOTAL:" or "TOTAL PSS:", whichever comes first. Other columns follow the number. */
static void take_memory_total(struct device_state_parser *parser, struct span text)
{
	(void)(span_take_prefix(&text, " PSS:") || span_take_prefix(&text, ":"));
	struct span number = span_take_word(&text);
	int64_t kb;
	if (!span_to_i64(number, &kb) || kb < 0 || !text.size)
		return;
	parser->memory.event.value = (double)kb;
	event_draft_send(&parser->memory, number, parser->text->sink);
	event_draft_clear(&parser->memory);
	parser->has_sent_memory = true;
}

static void take_figure(const struct device_state_parser *parser, struct span text)
{
	for (size_t i = 0; i < G_N_ELEMENTS(figure_lines); i++)
		if (text.data[0] == *figure_lines[i].start && span_starts_with(text, figure_lines[i].start) &&
		    (!figure_lines[i].section || strcmp(figure_lines[i].section, parser->text->section) == 0))
			send_figure(parser, figure_lines[i].figure,
				    decimal_after(text, figure_lines[i].label) / figure_lines[i].divisor);
}

static bool take_line(void *state, const struct line *line)
{
	struct device_state_parser *parser = state;
	struct span text = line->log_fields.size || line->is_cut ? span_of("") : span_trim(line->text);
	if (!text.size)
		return false;
	if (parser->lists_current_temperatures && span_starts_with(text, "Temperature{")) {
		take_temperature(parser, text);
		return false;
	}
	parser->lists_current_temperatures = span_starts_with(text, "Current temperatures from HAL");
	if (span_take_prefix(&text, "Battery Saver is currently: "))
		send_figure(parser, STATE_BATTERY_SAVER,
			    span_equals(text, "ON")    ? 1
			    : span_equals(text, "OFF") ? 0
						       : NAN);
	else if (span_take_prefix(&text, "nowRTC="))
		take_clock_reading(parser, text, line->number);
	else if (span_take_prefix(&text, "PID #"))
		take_process_record(parser, text, line->number);
	else if (span_take_prefix(&text, "** MEMINFO in pid "))
		begin_memory(parser, text, line->number);
	else if (parser->memory.event.process && span_take_prefix(&text, "TOTAL"))
		take_memory_total(parser, text);
	else
		take_figure(parser, text);
	return false;
}

static void end_section(void *state)
{
	event_draft_clear(&((struct device_state_parser *)state)->memory);
}

static void close_parser(void *state)
{
	struct device_state_parser *parser = state;
	for (size_t type = 0; type < G_N_ELEMENTS(sensor_figures); type++)
		send_figure(parser, sensor_figures[type], parser->hottest_c[type]);
	if (parser->has_sent_memory)
		sink_format(parser->text->sink, "meminfo");
	g_free(parser);
}

const struct line_parser device_state_parser = {
	.open = open_parser, .take = take_line, .end_section = end_section, .close = close_parser
};
